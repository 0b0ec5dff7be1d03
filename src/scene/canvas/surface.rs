//! Hands quads to Bevy's renderer as a mesh for each pass, with their glyphs in one texture.

use bevy::asset::{RenderAssetUsages, uuid_handle};
use bevy::camera::visibility::NoFrustumCulling;
use bevy::camera::{CameraOutputMode, Hdr};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::system::SystemParam;
use bevy::mesh::{Indices, MeshVertexAttribute, MeshVertexBufferLayoutRef, PrimitiveTopology};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::mesh::allocator::MeshAllocatorSettings;
use bevy::render::render_resource::{
    AsBindGroup, Extent3d, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    TextureDimension, TextureFormat, VertexFormat,
};
use bevy::render::renderer::RenderAdapter;
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

use super::Fill;
use super::fonts::{Glyph, GlyphKey};
use super::tiles::{Pass, QuadSlice};

const SHADER: Handle<Shader> = uuid_handle!("6f1c7c1e-52b7-4f0b-9a53-1f6d1c0e8a41");
const SHAPE: MeshVertexAttribute =
    MeshVertexAttribute::new("Shape", 1_836_060_061, VertexFormat::Float32x4);
const ATLAS_SIDE: u32 = 2_048;
/// Empty texels around a glyph, which filtering may read.
const MARGIN: u32 = 3;

/// The distance between a glyph's planes, which lie one below the other in the atlas.
fn plane_pitch(glyph: &Glyph) -> u32 {
    glyph.size.y + 2 * MARGIN
}

pub fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<CanvasMaterial>::default());
    app.add_systems(Update, choose_target_format.run_if(resource_changed::<RenderAdapter>));
    give_each_mesh_its_own_buffer(app);
    let world = app.world_mut();
    let shader =
        Shader::from_wgsl(include_str!("../../../assets/shaders/canvas.wgsl"), "canvas.wgsl");
    world
        .resource_mut::<Assets<Shader>>()
        .insert(&SHADER, shader)
        .expect("a UUID is always a valid id");
    let size = Extent3d { width: ATLAS_SIDE, height: ATLAS_SIDE, depth_or_array_layers: 1 };
    let texels = vec![0; (ATLAS_SIDE * ATLAS_SIDE) as usize];
    let image = Image::new(size, TextureDimension::D2, texels, TextureFormat::R8Unorm, default());
    let image = world.add_asset(image);
    let meshes = Pass::ALL.map(|_| world.add_asset(Vertices::default().into_mesh()));
    let materials =
        Pass::ALL.map(|pass| world.add_asset(CanvasMaterial { atlas: image.clone(), pass }));
    for (order, (mesh, material)) in meshes.iter().zip(&materials).enumerate() {
        // Bevy draws the mesh with the least z first.
        let depth = Transform::from_xyz(0.0, 0.0, order as f32);
        world.spawn((
            Mesh2d(mesh.clone()),
            MeshMaterial2d(material.clone()),
            depth,
            NoFrustumCulling,
        ));
    }
    let allocator = etagere::AtlasAllocator::new(etagere::Size::splat(ATLAS_SIDE as i32));
    world.insert_resource(CanvasAssets {
        meshes,
        materials,
        image,
        allocator,
        glyph_corners: default(),
    });
}

/// All meshes are replaced in every frame, and Bevy would set up a new allocator for them each time.
fn give_each_mesh_its_own_buffer(app: &mut App) {
    let mut settings = MeshAllocatorSettings::default();
    settings.slab_allocator_settings.large_threshold = 0;
    app.sub_app_mut(RenderApp).insert_resource(settings);
}

/// The shader smooths its own edges and has its colours ready, so the camera adds nothing. It never
/// clears its target, since only the tiles that have changed are drawn.
pub fn camera(output_mode: CameraOutputMode) -> impl Bundle {
    let camera = Camera { output_mode, clear_color: ClearColorConfig::None, ..default() };
    (Camera2d, camera, Msaa::Off, Tonemapping::None, DebandDither::Disabled, CompositingSpace::Srgb)
}

/// Renders to floats on OpenGL, which cannot give the second view that an 8-bit target needs.
fn choose_target_format(
    adapter: Res<RenderAdapter>,
    camera: Single<Entity, With<Camera2d>>,
    mut commands: Commands,
) {
    if adapter.get_downlevel_capabilities().flags.contains(wgpu::DownlevelFlags::VIEW_FORMATS) {
        commands.entity(*camera).remove::<Hdr>();
    } else {
        commands.entity(*camera).insert(Hdr);
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Pass)]
struct CanvasMaterial {
    #[texture(0)]
    #[sampler(1)]
    atlas: Handle<Image>,
    pass: Pass,
}

impl From<&CanvasMaterial> for Pass {
    fn from(material: &CanvasMaterial) -> Self {
        material.pass
    }
}

impl Material2d for CanvasMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        descriptor.vertex.buffers = vec![layout.0.get_layout(&[
            Mesh::ATTRIBUTE_POSITION.at_shader_location(0),
            Mesh::ATTRIBUTE_UV_0.at_shader_location(1),
            SHAPE.at_shader_location(2),
            Mesh::ATTRIBUTE_COLOR.at_shader_location(3),
        ])?];
        let Some(fragment) = &mut descriptor.fragment else { return Ok(()) };
        let pass = key.bind_group_data;
        let entry_point = match pass {
            Pass::Flat => "flat_fragment",
            Pass::Boxes => "box_fragment",
            Pass::Mixed => "mixed_fragment",
        };
        fragment.entry_point = Some(entry_point.into());
        if pass == Pass::Flat {
            for target in fragment.targets.iter_mut().flatten() {
                target.blend = None;
            }
        }
        Ok(())
    }
}

/// The meshes and the glyph atlas that the canvas is drawn with.
#[derive(Resource)]
struct CanvasAssets {
    /// One for each pass, as are the materials.
    meshes: [Handle<Mesh>; 3],
    materials: [Handle<CanvasMaterial>; 3],
    image: Handle<Image>,
    allocator: etagere::AtlasAllocator,
    glyph_corners: HashMap<GlyphKey, UVec2>,
}

#[derive(SystemParam)]
pub struct Surface<'w> {
    assets: ResMut<'w, CanvasAssets>,
    meshes: ResMut<'w, Assets<Mesh>>,
    images: ResMut<'w, Assets<Image>>,
    materials: ResMut<'w, Assets<CanvasMaterial>>,
}

impl Surface<'_> {
    /// Rebuilds the meshes from `slices`, for a render target of `target` pixels.
    pub fn show(&mut self, slices: &[QuadSlice], target: UVec2) {
        let glyphs = slices.iter().filter_map(|slice| match &slice.quad.fill {
            Fill::Glyph(glyph) => Some(&**glyph),
            Fill::Box { .. } | Fill::Soft { .. } => None,
        });
        if !glyphs.clone().all(|glyph| self.store_glyph(glyph)) {
            // The atlas is full, mostly of sizes that are no longer shown.
            self.assets.allocator.clear();
            self.assets.glyph_corners.clear();
            for glyph in glyphs {
                self.store_glyph(glyph);
            }
        }
        let mut by_pass = Pass::ALL.map(|_| Vertices::default());
        for slice in slices {
            let shape = match &slice.quad.fill {
                Fill::Box { radius, stroke } => {
                    Some(slice.quad.half_size.extend(*radius).extend(*stroke))
                }
                Fill::Soft { radius, softness } => {
                    Some(slice.quad.half_size.extend(*radius).extend(-softness))
                }
                Fill::Glyph(glyph) => {
                    let pitch =
                        if glyph.planes.len() > 1 { plane_pitch(glyph) as f32 } else { 0.0 };
                    self.assets
                        .glyph_corners
                        .get(&glyph.key)
                        .map(|at| at.as_vec2().extend(-1.0).extend(pitch))
                }
            };
            if let Some(shape) = shape {
                by_pass[slice.pass as usize].add(slice, shape, target);
            }
        }
        for (handle, vertices) in self.assets.meshes.iter().zip(by_pass) {
            if let Some(mut mesh) = self.meshes.get_mut(handle) {
                *mesh = vertices.into_mesh();
            }
        }
    }

    /// Copies a glyph into the atlas unless it is there already. False if the atlas is full.
    fn store_glyph(&mut self, glyph: &Glyph) -> bool {
        if self.assets.glyph_corners.contains_key(&glyph.key) {
            return true;
        }
        let padded =
            uvec2(glyph.size.x + 2 * MARGIN, plane_pitch(glyph) * glyph.planes.len() as u32);
        let Some(slot) =
            self.assets.allocator.allocate(etagere::size2(padded.x as i32, padded.y as i32))
        else {
            return false;
        };
        let corner = IVec2::from(slot.rectangle.min.to_array()).as_uvec2();
        let Some(mut image) = self.images.get_mut(&self.assets.image) else { return false };
        let Some(texels) = image.data.as_mut() else { return false };
        let offset = |at: UVec2| (at.y * ATLAS_SIDE + at.x) as usize;
        for y in 0..padded.y {
            texels[offset(corner + UVec2::Y * y)..][..padded.x as usize].fill(0);
        }
        for (index, plane) in (0..).zip(&glyph.planes) {
            for (y, row) in (index * plane_pitch(glyph)..).zip(plane.chunks(glyph.size.x as usize))
            {
                texels[offset(corner + MARGIN + UVec2::Y * y)..][..row.len()].copy_from_slice(row);
            }
        }
        self.assets.glyph_corners.insert(glyph.key, corner + MARGIN);
        // The material that reads the texture has to bind it again once it is uploaded anew.
        let reader = &self.assets.materials[Pass::Mixed as usize];
        if let Some(mut material) = self.materials.get_mut(reader) {
            material.atlas = self.assets.image.clone();
        }
        true
    }
}

#[derive(Default)]
struct Vertices {
    positions: Vec<Vec3>,
    locals: Vec<Vec2>,
    shapes: Vec<Vec4>,
    colors: Vec<Vec4>,
}

impl Vertices {
    fn add(&mut self, slice: &QuadSlice, shape: Vec4, target: UVec2) {
        let QuadSlice { quad, area: IRect { min, max }, shift, .. } = slice;
        for corner in [*min, min.with_y(max.y), *max, min.with_x(max.x)] {
            let clip_space = (corner + shift).as_vec2() / target.as_vec2() * 2.0 - 1.0;
            self.positions.push(vec3(clip_space.x, -clip_space.y, 0.5));
            self.locals.push(quad.local(corner.as_vec2()));
            self.shapes.push(shape);
            self.colors.push(quad.color.to_vec4());
        }
    }

    fn into_mesh(mut self) -> Mesh {
        // The renderer takes no empty mesh, so there is always one quad, perhaps without area.
        let count = self.positions.len().max(4);
        self.positions.resize(count, default());
        self.locals.resize(count, default());
        self.shapes.resize(count, default());
        self.colors.resize(count, default());
        let indices =
            (0..count as u32).step_by(4).flat_map(|first| [0, 1, 2, 0, 2, 3].map(|it| first + it));
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, self.locals)
            .with_inserted_attribute(SHAPE, self.shapes)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colors)
            .with_inserted_indices(Indices::U32(indices.collect()))
    }
}

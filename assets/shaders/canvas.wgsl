// Draws the canvas's quads: rounded boxes by their distance field, and glyphs from an atlas.

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var atlas: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var atlas_sampler: sampler;

struct Vertex {
    @location(0) position: vec3<f32>,
    @location(1) local: vec2<f32>,
    @location(2) shape: vec4<f32>,
    @location(3) color: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    // Pixels from a box's centre, or texels from a glyph's corner.
    @location(0) local: vec2<f32>,
    // A box's half size, corner radius and stroke, which if negative is the width of a soft edge.
    // Or a glyph's place in the atlas, -1, and how far apart its planes are if it has colours.
    @location(1) @interpolate(flat) shape: vec4<f32>,
    @location(2) @interpolate(flat) color: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    return Fragment(vec4(in.position, 1.0), in.local, in.shape, in.color);
}

// Rounded first, so that the result does not depend on the glyph's place in the atlas.
fn glyph_coverage(corner: vec2<f32>, local: vec2<f32>) -> f32 {
    let texel = corner + round(local * 32.0) / 32.0;
    return textureSampleLevel(atlas, atlas_sampler, texel / vec2<f32>(textureDimensions(atlas)), 0.0).r;
}

fn box_coverage(shape: vec4<f32>, local: vec2<f32>) -> f32 {
    let beyond = abs(local) - shape.xy + shape.z;
    let distance = length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
    let hollow = select(0.0, saturate(0.5 - distance - shape.w), shape.w > 0.0);
    let inside = saturate((0.5 - distance) / max(-shape.w, 1.0));
    return select(inside - hollow, inside * inside * (3.0 - 2.0 * inside), shape.w < 0.0);
}

// There is a fragment shader for each `Pass`.
@fragment
fn flat_fragment(in: Fragment) -> @location(0) vec4<f32> {
    return in.color;
}

@fragment
fn box_fragment(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(in.color.rgb, in.color.a * box_coverage(in.shape, in.local));
}

@fragment
fn mixed_fragment(in: Fragment) -> @location(0) vec4<f32> {
    let is_glyph = in.shape.z < 0.0;
    let has_colours = is_glyph && in.shape.w > 0.0;
    // A software renderer runs both sides of a branch, so all reads of the atlas share one loop.
    var own = vec4(in.color.rgb, 1.0);
    var plane = 0.0;
    loop {
        let read = glyph_coverage(in.shape.xy + vec2(0.0, in.shape.w * plane), in.local);
        own = select(vec4(own.rgb, read), vec4(own.gba, read), has_colours);
        plane += 1.0;
        continuing {
            break if !has_colours || plane == 4.0;
        }
    }
    let coverage = select(box_coverage(in.shape, in.local), own.a, is_glyph);
    // The camera composites in sRGB, as browsers do, so colours pass through as they are.
    return vec4(own.rgb, in.color.a * coverage);
}

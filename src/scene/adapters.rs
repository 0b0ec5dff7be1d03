//! Opens the system's graphics adapters one at a time, the most promising first.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::RenderResources;
use bevy::tasks::block_on;
use wgpu::{Adapter, AdapterInfo, Backend, Backends, DeviceType, Instance, PowerPreference};
use winit::event_loop::OwnedDisplayHandle;

use crate::locale::{Msg, msg};
use crate::problem::Problem;

#[derive(Resource)]
pub struct Adapters {
    /// OpenGL can draw in a window only if its instance is created with the display.
    display: Option<OwnedDisplayHandle>,
    /// A stack of backends. OpenGL is at the bottom, because it is slow to load.
    unsearched: Vec<Backends>,
    untried: Vec<UntriedAdapter>,
    failures: Vec<Msg>,
}

/// An adapter, with the instance that found it.
struct UntriedAdapter {
    instance: Instance,
    adapter: Adapter,
}

impl Adapters {
    pub fn new(display: Option<OwnedDisplayHandle>) -> Self {
        let allowed = Backends::from_env().unwrap_or(Backends::all());
        let unsearched = vec![allowed & Backends::GL, allowed & Backends::PRIMARY];
        Self { display, unsearched, untried: Vec::new(), failures: Vec::new() }
    }

    /// Opens the best untried adapter. Once none is left, the error says why each one failed.
    pub fn open_next(&mut self) -> Result<RenderResources, Problem> {
        while let Some(UntriedAdapter { instance, adapter }) = self.take_best() {
            let info = adapter.get_info();
            match open(instance, adapter) {
                Ok(resources) => return Ok(resources),
                Err(error) => self.note_failure(&info, Msg::text(error)),
            }
        }
        if self.failures.is_empty() {
            return Err(Problem::error(msg!("no-adapter")).with_hint(no_adapter_hint()));
        }
        let lines = [msg!("every-adapter-failed")].into_iter().chain(self.failures.clone());
        Err(Problem::error(Msg::join(lines, "\n  ")).with_hint(no_adapter_hint()))
    }

    pub fn note_failure(&mut self, adapter: &AdapterInfo, why: Msg) {
        let name = Msg::text(format!("{} ({})", adapter.name, adapter.backend));
        self.failures.push(Msg::join([name, why], ": "));
    }

    fn take_best(&mut self) -> Option<UntriedAdapter> {
        while self.should_search_more()
            && let Some(backends) = self.unsearched.pop()
        {
            self.search(backends);
        }
        let best =
            (0..self.untried.len()).min_by_key(|at| rank(&self.untried[*at].adapter.get_info()))?;
        Some(self.untried.remove(best))
    }

    /// A software adapter is quick enough for recording, but a window keeps looking for a GPU.
    fn should_search_more(&self) -> bool {
        let is_software = |adapter: &Adapter| adapter.get_info().device_type == DeviceType::Cpu;
        match self.display {
            Some(_) => self.untried.iter().all(|untried| is_software(&untried.adapter)),
            None => self.untried.is_empty(),
        }
    }

    fn search(&mut self, backends: Backends) {
        let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        descriptor.backends = backends;
        if let Some(display) = self.display.clone() {
            descriptor = descriptor.with_display_handle(Box::new(display));
        }
        let instance = Instance::new(descriptor);
        for adapter in block_on(instance.enumerate_adapters(backends)) {
            self.untried.push(UntriedAdapter { instance: instance.clone(), adapter });
        }
    }
}

fn no_adapter_hint() -> Msg {
    let mut sentences = vec![msg!("mend-no-adapter")];
    if cfg!(target_os = "linux") {
        sentences.push(msg!("mend-no-adapter-on-linux"));
    }
    Msg::join(sentences, " ")
}

/// An adapter's drawbacks, the worst first. The adapter with the lowest rank is tried first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_not_named: bool,
    is_software: bool,
    is_opengl: bool,
    is_of_other_power: bool,
}

fn rank(adapter: &AdapterInfo) -> Rank {
    let named = std::env::var("WGPU_ADAPTER_NAME").unwrap_or_default();
    // The integrated GPU is enough for 2D, and spares a laptop's battery.
    let wanted = match PowerPreference::from_env() {
        Some(PowerPreference::HighPerformance) => DeviceType::DiscreteGpu,
        _ => DeviceType::IntegratedGpu,
    };
    Rank {
        is_not_named: !adapter.name.to_lowercase().contains(&named.to_lowercase()),
        is_software: adapter.device_type == DeviceType::Cpu,
        is_opengl: adapter.backend == Backend::Gl,
        is_of_other_power: adapter.device_type != wanted,
    }
}

/// Opens a device with no optional features: the canvas needs none, and a driver may fail on any.
fn open(instance: Instance, adapter: Adapter) -> Result<RenderResources, wgpu::RequestDeviceError> {
    let descriptor = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&descriptor))?;
    Ok(RenderResources(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

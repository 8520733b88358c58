//! A Vulkan driver that passes all on to Mesa's software one, claims to be a real GPU, and fails
//! when told to by a file in the home folder. `gpu.rs` builds it as a library of its own.
//!
//! Safety, throughout: each function has the signature that Vulkan gives its name, and gets its
//! pointers from the Vulkan loader.
#![allow(unsafe_op_in_unsafe_fn)]

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::mem::transmute_copy;
use std::path::PathBuf;
use std::sync::Mutex;

type Pointer = *mut c_void;
type LookUp = unsafe extern "C" fn(Pointer, *const c_char) -> Pointer;

const RTLD_NOW: c_int = 2;
const DEVICE_LOST: i32 = -4;
const SURFACE_LOST: i32 = -1_000_000_000;
const DISCRETE_GPU: u32 = 2;
const B8G8R8A8_UNORM: u32 = 44;

unsafe extern "C" {
    fn dlopen(name: *const c_char, flags: c_int) -> Pointer;
    fn dlsym(library: Pointer, name: *const c_char) -> Pointer;
}

/// Mesa's functions that have been replaced, by name.
static REPLACED: Mutex<Vec<(CString, usize)>> = Mutex::new(Vec::new());

fn in_home(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("HOME").unwrap()).join(name)
}

unsafe fn exported<F>(name: &CStr) -> F {
    transmute_copy(&dlsym(dlopen(c"libvulkan_lvp.so".as_ptr(), RTLD_NOW), name.as_ptr()))
}

unsafe fn replaced<F>(name: &CStr) -> F {
    transmute_copy(&REPLACED.lock().unwrap().iter().find(|(own, _)| **own == *name).unwrap().1)
}

unsafe fn look_up(mesa: LookUp, owner: Pointer, name: *const c_char) -> Pointer {
    let (original, name) = (mesa(owner, name), CStr::from_ptr(name));
    let replacement = match name.to_bytes() {
        _ if original.is_null() => return original,
        b"vkGetDeviceProcAddr" => device_function as Pointer,
        b"vkGetPhysicalDeviceProperties" => properties as Pointer,
        b"vkGetPhysicalDeviceSurfaceFormatsKHR" => formats as Pointer,
        b"vkAcquireNextImageKHR" => acquire as Pointer,
        b"vkQueueSubmit" => submit as Pointer,
        b"vkQueuePresentKHR" => present as Pointer,
        b"vkQueueWaitIdle" => original,
        _ => return original,
    };
    REPLACED.lock().unwrap().push((name.into(), original as usize));
    replacement
}

#[unsafe(export_name = "vk_icdNegotiateLoaderICDInterfaceVersion")]
unsafe extern "C" fn negotiate(version: *mut u32) -> i32 {
    exported::<unsafe extern "C" fn(*mut u32) -> i32>(c"vk_icdNegotiateLoaderICDInterfaceVersion")(version)
}

#[unsafe(export_name = "vk_icdGetInstanceProcAddr")]
unsafe extern "C" fn instance_function(instance: Pointer, name: *const c_char) -> Pointer {
    look_up(exported(c"vk_icdGetInstanceProcAddr"), instance, name)
}

unsafe extern "C" fn device_function(device: Pointer, name: *const c_char) -> Pointer {
    look_up(replaced(c"vkGetDeviceProcAddr"), device, name)
}

/// The device's type is the fifth word of its properties.
unsafe extern "C" fn properties(device: Pointer, words: *mut [u32; 5]) {
    replaced::<unsafe extern "C" fn(_, _)>(c"vkGetPhysicalDeviceProperties")(device, words);
    (*words)[4] = DISCRETE_GPU;
}

/// Each entry of the list is a format and a color space.
unsafe extern "C" fn formats(device: Pointer, surface: u64, count: *mut u32, list: *mut [u32; 2]) -> i32 {
    let mesa: unsafe extern "C" fn(_, _, _, _) -> i32 = replaced(c"vkGetPhysicalDeviceSurfaceFormatsKHR");
    let status = mesa(device, surface, count, list);
    std::fs::write(in_home("formats-were-asked-for"), "").unwrap();
    if in_home("no-srgb").exists() && !list.is_null() {
        for [format, _] in std::slice::from_raw_parts_mut(list, *count as usize) {
            *format = B8G8R8A8_UNORM;
        }
    }
    status
}

unsafe extern "C" fn acquire(
    device: Pointer,
    chain: u64,
    timeout: u64,
    signal: u64,
    fence: u64,
    index: Pointer,
) -> i32 {
    if in_home("lost-in-acquire").exists() {
        return DEVICE_LOST;
    }
    if in_home("surface-lost").exists() {
        return SURFACE_LOST;
    }
    let mesa: unsafe extern "C" fn(_, _, _, _, _, _) -> i32 = replaced(c"vkAcquireNextImageKHR");
    mesa(device, chain, timeout, signal, fence, index)
}

/// The work is done all the same, since on a device that is really lost no wait blocks either.
/// It is finished first, or Mesa's thread would crash on what the game then frees.
unsafe extern "C" fn submit(queue: Pointer, count: u32, work: Pointer, fence: u64) -> i32 {
    let status =
        replaced::<unsafe extern "C" fn(_, _, _, _) -> i32>(c"vkQueueSubmit")(queue, count, work, fence);
    if !in_home("lost-in-submit").exists() {
        return status;
    }
    replaced::<unsafe extern "C" fn(_) -> i32>(c"vkQueueWaitIdle")(queue);
    DEVICE_LOST
}

unsafe extern "C" fn present(queue: Pointer, request: Pointer) -> i32 {
    let status = replaced::<unsafe extern "C" fn(_, _) -> i32>(c"vkQueuePresentKHR")(queue, request);
    if in_home("lost-in-present").exists() { DEVICE_LOST } else { status }
}

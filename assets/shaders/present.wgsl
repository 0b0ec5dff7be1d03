// Copies the finished picture to the window, whose sRGB format wants linear colours.

@group(0) @binding(0) var picture: texture_2d<f32>;

// The curve is a polynomial, which is within 0.06 of an 8-bit step of the exact power.
fn srgb_to_linear(x: vec3<f32>) -> vec3<f32> {
    let curve = (((-0.11539 * x + 0.52385) * x + 0.56196) * x + 0.02808) * x + 0.00106;
    return select(curve, x * (1.0 / 12.92), x <= vec3(0.04045));
}

@fragment
fn present(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    return vec4(srgb_to_linear(textureLoad(picture, vec2<i32>(position.xy), 0).rgb), 1.0);
}

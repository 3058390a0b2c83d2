// A box, as a strip of 14 vertices. Its corners are relative to the eye.
void main() {
    vec3 corner = vec3((ivec3(0x287A, 0x02AF, 0x31E3) >> gl_VertexID) & 1);
    gl_Position = undine_view.view_projection * vec4(mix(undine_pass.box[0].xyz, undine_pass.box[1].xyz, corner), 1.0);
    gl_Position.z = undine_pass.box[0].w * gl_Position.z + undine_pass.box[1].w * gl_Position.w;
}

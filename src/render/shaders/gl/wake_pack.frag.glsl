layout(location = 0) out vec4 result;

void main() {
    result = undine_pack_wake(undine_pass.cascade, gl_FragCoord.xy / float(undine_pass.cells));
}

// The files gl/read_*.glsl hand blocks and textures to the others, which declare none. A host can replace any of them.

layout(std140) uniform UndineWaterBlock {
    UndineWater undine_water;
};
layout(std140) uniform UndineViewBlock {
    UndineView undine_view;
};
layout(std140) uniform UndineThingsBlock {
    UndineThings undine_things;
};
layout(std140) uniform UndinePassBlock {
    UndinePass undine_pass;
};

// Written by tools/generate from src/render/shaders/programs.toml. Do not edit.
#include "render/programs.h"

const un_program un_programs[UN_PROGRAM_COUNT] = {
    {"pack", UN_LAYERS_OPEN, UN_PROGRAM_PACK, {
        {"../../../support/filling.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "gl/fields_from_planes.glsl", "gl/pack.frag.glsl"},
    }},
    {"spectrum", UN_LAYERS_MODES, UN_PROGRAM_SPECTRUM, {
        {"../../../support/filling.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "gl/fft_accessors.glsl", "fft.glsl", "gl/spectrum.frag.glsl"},
    }},
    {"fft", UN_LAYERS_MODES, UN_PROGRAM_FFT, {
        {"../../../support/filling.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "gl/fft_accessors.glsl", "fft.glsl", "gl/fft.frag.glsl"},
    }},
    {"fft_pack", UN_LAYERS_MODES, UN_PROGRAM_FFT_PACK, {
        {"../../../support/filling.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "gl/fft_accessors.glsl", "fft.glsl", "gl/fields_from_fft.glsl", "gl/pack.frag.glsl"},
    }},
    {"ambient", UN_LAYERS_OPEN, UN_PROGRAM_AMBIENT, {
        {"../../../support/filling.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "gl/ambient.frag.glsl"},
    }},
    {"foam_step", UN_LAYERS_OPEN, UN_PROGRAM_FOAM_STEP, {
        {"../../../support/filling.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "foam_history.glsl", "gl/foam_step.frag.glsl"},
    }},
    {"copy", UN_LAYERS_OPEN, UN_PROGRAM_COPY, {
        {"../../../support/filling.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "gl/host_textures.glsl", "gl/copy.frag.glsl"},
    }},
    {"bounds", UN_LAYERS_OPEN, UN_PROGRAM_BOUNDS, {
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "gl/bounds.vert.glsl"},
        {"gl/bounds.frag.glsl"},
    }},
    {"caustics", UN_LAYERS_OPEN, UN_PROGRAM_CAUSTICS, {
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "caustics.glsl", "gl/caustics.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "gl/caustics.frag.glsl"},
    }},
    {"spray", UN_LAYERS_OPEN, UN_PROGRAM_SPRAY, {
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "foam_history.glsl", "spray.glsl", "gl/quad.glsl", "gl/puff.glsl", "gl/spray.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "foam_history.glsl", "spray.glsl", "mist.glsl", "gl/spray.frag.glsl"},
    }},
    {"wake_pack", UN_LAYERS_OPEN, UN_PROGRAM_WAKE_PACK, {
        {"../../../support/filling.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "gl/read_wake_nodes.glsl", "wake_pack.glsl", "gl/wake_pack.frag.glsl"},
    }},
    {"churn", UN_LAYERS_OPEN, UN_PROGRAM_CHURN, {
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "wakes.glsl", "churn.glsl", "gl/churn_input.glsl", "gl/quad.glsl", "gl/churn.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "churn.glsl", "gl/churn.frag.glsl"},
    }},
    {"wake_spray", UN_LAYERS_OPEN, UN_PROGRAM_WAKE_SPRAY, {
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "foam_history.glsl", "spray.glsl", "churn.glsl", "wake_spray.glsl", "gl/churn_input.glsl", "gl/quad.glsl", "gl/puff.glsl", "gl/wake_spray.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "foam_history.glsl", "spray.glsl", "drops.glsl", "gl/spray.frag.glsl"},
    }},
    {"surface", UN_LAYERS_OPEN, UN_PROGRAM_SURFACE, {
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "mesh.glsl", "shore_detail.glsl", "outline.glsl", "wetness.glsl", "gl/ashore_varyings.glsl", "custom_vertex.glsl", "gl/surface.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "outline.glsl", "medium.glsl", "exclusions.glsl", "lamps.glsl", "underwater.glsl", "lens.glsl", "custom_underwater.glsl", "rain.glsl", "taps.glsl", "wake_detail.glsl", "shore_detail.glsl", "detail.glsl", "foam_history.glsl", "foam.glsl", "river_detail.glsl", "contact.glsl", "caustics.glsl", "relight.glsl", "refraction.glsl", "see_through.glsl", "mirrors.glsl", "reflection.glsl", "glitter.glsl", "body.glsl", "underside.glsl", "shading.glsl", "custom_surface.glsl", "gl/ashore_varyings.glsl", "gl/fragment.glsl", "gl/surface.frag.glsl"},
    }},
    {"volume", UN_LAYERS_OPEN, UN_PROGRAM_VOLUME, {
        {"../../../support/filling.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "outline.glsl", "medium.glsl", "exclusions.glsl", "lamps.glsl", "underwater.glsl", "lens.glsl", "custom_underwater.glsl", "caustics.glsl", "relight.glsl", "gl/at_eye.glsl", "gl/overlay.glsl", "gl/volume.frag.glsl"},
    }},
    {"shape", UN_LAYERS_OPEN, UN_PROGRAM_SHAPE, {
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "mesh.glsl", "custom_vertex.glsl", "gl/surface.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "outline.glsl", "medium.glsl", "exclusions.glsl", "lamps.glsl", "underwater.glsl", "lens.glsl", "shore_detail.glsl", "gl/fragment.glsl", "gl/shape.frag.glsl"},
    }},
    {"shore_surface", UN_LAYERS_SHORE, UN_PROGRAM_SURFACE, {
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "mesh.glsl", "shore_detail.glsl", "outline.glsl", "wetness.glsl", "gl/ashore_varyings.glsl", "custom_vertex.glsl", "gl/surface.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "outline.glsl", "medium.glsl", "exclusions.glsl", "lamps.glsl", "underwater.glsl", "lens.glsl", "custom_underwater.glsl", "rain.glsl", "taps.glsl", "wake_detail.glsl", "shore_detail.glsl", "detail.glsl", "foam_history.glsl", "foam.glsl", "river_detail.glsl", "contact.glsl", "caustics.glsl", "relight.glsl", "refraction.glsl", "see_through.glsl", "mirrors.glsl", "reflection.glsl", "glitter.glsl", "body.glsl", "underside.glsl", "shading.glsl", "custom_surface.glsl", "gl/ashore_varyings.glsl", "gl/fragment.glsl", "gl/surface.frag.glsl"},
    }},
    {"shore_shape", UN_LAYERS_SHORE, UN_PROGRAM_SHAPE, {
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "mesh.glsl", "custom_vertex.glsl", "gl/surface.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "outline.glsl", "medium.glsl", "exclusions.glsl", "lamps.glsl", "underwater.glsl", "lens.glsl", "shore_detail.glsl", "gl/fragment.glsl", "gl/shape.frag.glsl"},
    }},
    {"river_surface", UN_LAYERS_RIVER, UN_PROGRAM_SURFACE, {
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "custom_vertex.glsl", "gl/at_eye.glsl", "gl/river.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "outline.glsl", "medium.glsl", "exclusions.glsl", "lamps.glsl", "underwater.glsl", "lens.glsl", "custom_underwater.glsl", "rain.glsl", "taps.glsl", "wake_detail.glsl", "shore_detail.glsl", "detail.glsl", "foam_history.glsl", "foam.glsl", "river_detail.glsl", "contact.glsl", "caustics.glsl", "relight.glsl", "refraction.glsl", "see_through.glsl", "mirrors.glsl", "reflection.glsl", "glitter.glsl", "body.glsl", "underside.glsl", "shading.glsl", "custom_surface.glsl", "gl/ashore_varyings.glsl", "gl/fragment.glsl", "gl/surface.frag.glsl"},
    }},
    {"river_volume", UN_LAYERS_RIVER, UN_PROGRAM_VOLUME, {
        {"../../../support/filling.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "outline.glsl", "medium.glsl", "exclusions.glsl", "lamps.glsl", "underwater.glsl", "lens.glsl", "custom_underwater.glsl", "caustics.glsl", "relight.glsl", "gl/at_eye.glsl", "gl/overlay.glsl", "gl/volume.frag.glsl"},
    }},
    {"river_shape", UN_LAYERS_RIVER, UN_PROGRAM_SHAPE, {
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "custom_vertex.glsl", "gl/at_eye.glsl", "gl/river.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "outline.glsl", "medium.glsl", "exclusions.glsl", "lamps.glsl", "underwater.glsl", "lens.glsl", "shore_detail.glsl", "gl/fragment.glsl", "gl/shape.frag.glsl"},
    }},
    {"shore_spray", UN_LAYERS_SHORE, UN_PROGRAM_SPRAY, {
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "foam_history.glsl", "spray.glsl", "gl/quad.glsl", "gl/puff.glsl", "gl/spray.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "foam_history.glsl", "spray.glsl", "mist.glsl", "gl/spray.frag.glsl"},
    }},
    {"shore_wake_spray", UN_LAYERS_SHORE, UN_PROGRAM_WAKE_SPRAY, {
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "foam_history.glsl", "spray.glsl", "churn.glsl", "wake_spray.glsl", "gl/churn_input.glsl", "gl/quad.glsl", "gl/puff.glsl", "gl/wake_spray.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "foam_history.glsl", "spray.glsl", "drops.glsl", "gl/spray.frag.glsl"},
    }},
    {"surf_spray", UN_LAYERS_SHORE, UN_PROGRAM_SURF_SPRAY, {
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "foam_history.glsl", "spray.glsl", "surf_spray.glsl", "gl/quad.glsl", "gl/puff.glsl", "gl/surf_spray.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "foam_history.glsl", "spray.glsl", "plume.glsl", "gl/spray.frag.glsl"},
    }},
    {"film", UN_LAYERS_SHORE, UN_PROGRAM_FILM, {
        {"../../../support/filling.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "outline.glsl", "medium.glsl", "exclusions.glsl", "lamps.glsl", "underwater.glsl", "lens.glsl", "custom_underwater.glsl", "rain.glsl", "taps.glsl", "wake_detail.glsl", "shore_detail.glsl", "detail.glsl", "foam_history.glsl", "foam.glsl", "river_detail.glsl", "contact.glsl", "caustics.glsl", "relight.glsl", "refraction.glsl", "see_through.glsl", "mirrors.glsl", "reflection.glsl", "glitter.glsl", "body.glsl", "underside.glsl", "shading.glsl", "wetness.glsl", "film.glsl", "gl/overlay.glsl", "gl/film.frag.glsl"},
    }},
    {"fall_spray", UN_LAYERS_RIVER, UN_PROGRAM_FALL_SPRAY, {
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "foam_history.glsl", "spray.glsl", "gl/at_eye.glsl", "fall_spray.glsl", "gl/quad.glsl", "gl/puff.glsl", "gl/fall_spray.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "foam_history.glsl", "spray.glsl", "gl/at_eye.glsl", "fall_puff.glsl", "gl/spray.frag.glsl"},
    }},
    {"plain_volume", UN_LAYERS_OPEN, UN_PROGRAM_PLAIN_VOLUME, {
        {"../../../support/filling.vert.glsl"},
        {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "outline.glsl", "medium.glsl", "exclusions.glsl", "lamps.glsl", "underwater.glsl", "lens.glsl", "custom_underwater.glsl", "caustics.glsl", "relight.glsl", "gl/at_eye.glsl", "gl/overlay.glsl", "gl/host_textures.glsl", "gl/plain_volume.frag.glsl"},
    }},
};

const char *const un_fog_files[UN_MOST_SHADER_FILES] = {"generated/constants.glsl", "blocks.glsl", "knobs.glsl", "common.glsl", "gl/read_blocks.glsl", "gl/read_fields.glsl", "gl/read_passes.glsl", "gl/read_light.glsl", "gl/read_scene.glsl", "zones.glsl", "../../shore/dual.glsl", "../../shore/surf.glsl", "shore.glsl", "gerstner.glsl", "wakes.glsl", "river.glsl", "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl", "outline.glsl", "medium.glsl", "exclusions.glsl", "lamps.glsl", "underwater.glsl", "lens.glsl", "fog.glsl", "wetness.glsl"};

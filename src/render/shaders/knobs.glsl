// The renderer's knobs. A host that defines one as a number gets programs without the code that this rules out.

#ifndef UNDINE_FILTER_TAPS
#define UNDINE_FILTER_TAPS undine_view.filter_taps
#endif
#ifndef UNDINE_FINE_RIPPLES
#define UNDINE_FINE_RIPPLES undine_view.fine_ripples
#endif
#ifndef UNDINE_FOAM_LEVELS
#define UNDINE_FOAM_LEVELS undine_water.foam_levels.count
#endif
#ifndef UNDINE_CAUSTIC_CELLS
#define UNDINE_CAUSTIC_CELLS undine_view.caustic_cells
#endif
#ifndef UNDINE_BEAM_SAMPLES
#define UNDINE_BEAM_SAMPLES undine_view.beam_samples
#endif
// True in a host that lights the surface's top with each lamp itself.
#ifndef UNDINE_HOST_ADDS_LAMPS
#define UNDINE_HOST_ADDS_LAMPS false
#endif

// Whether the water is blended over the host's scene, and so has no copy of it to read and no mask.
#ifdef UNDINE_BLENDED
const bool UNDINE_IS_BLENDED = true;
#else
const bool UNDINE_IS_BLENDED = false;
#endif

// With UNDINE_DIRECT it reads the host's own pictures, and has no mask either.
#if defined(UNDINE_BLENDED) || defined(UNDINE_DIRECT)
const bool UNDINE_IS_MASKLESS = true;
#else
const bool UNDINE_IS_MASKLESS = false;
#endif

#ifdef UNDINE_LEAN
const bool UNDINE_IS_LEAN = true;
#else
const bool UNDINE_IS_LEAN = false;
#endif

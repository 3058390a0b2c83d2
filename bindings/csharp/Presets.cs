using static Undine.Native;
using static Undine.UndineException;

namespace Undine
{
    public static unsafe class Presets
    {
        /// <summary>Such as "ocean", "calm_sea" or "storm".</summary>
        public static OceanDef Ocean(string name)
        {
            OceanDef def = OceanDef.Default;
            NativeError error;
            fixed (byte* text = Text.Encode(name)) Check(undine_ocean_def_preset(&def, text, &error), &error);
            return def;
        }

        /// <summary>Such as "lake", "pool" or "puddle".</summary>
        public static LakeDef Lake(string name)
        {
            LakeDef def = LakeDef.Default;
            NativeError error;
            fixed (byte* text = Text.Encode(name)) Check(undine_lake_def_preset(&def, text, &error), &error);
            return def;
        }
    }
}

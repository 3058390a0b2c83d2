using System;
using System.Runtime.InteropServices;
using static Undine.Native;
using static Undine.UndineException;

namespace Undine
{
    /// <summary>
    /// All the water of a world at one time. Any number of threads may ask it, and no query makes garbage.
    /// </summary>
    public sealed unsafe class Surface : IDisposable
    {
        readonly NativeHandle handle;
        readonly bool isCurrent;

        internal Surface(NativeHandle handle, bool isCurrent)
        {
            this.handle = handle;
            this.isCurrent = isCurrent;
        }

        /// <summary>For the functions of Native.</summary>
        public SafeHandle Handle => handle.Live(nameof(Surface));

        public double Time => undine_surface_time(Handle);

        /// <summary>Fills a surface from World.CreateSurface with the water at any time.</summary>
        public void Evaluate(double time)
        {
            if (isCurrent) throw new InvalidOperationException("this is the world's own surface: set the world's Time");
            NativeError error;
            Check(undine_surface_evaluate(Handle, time, &error), &error);
        }

        /// <summary>NaN where it is dry.</summary>
        public float Height(double x, double z) => undine_surface_height(Handle, x, z);

        public Sample Sample(Double3 point) => Sample(point, default(Water));

        public Sample Sample(Double3 point, Water only)
        {
            Sample sample;
            NativeError error;
            Check(undine_surface_sample(Handle, only, &point.X, &sample, (UIntPtr)sizeof(Sample), &error), &error);
            return sample;
        }

        /// <summary>Many points are far cheaper together than one by one.</summary>
        public void Query(ref Points points)
        {
            points.CheckLengths();
            fixed (double* x = points.X, y = points.Y, z = points.Z)
            fixed (float* height = points.Height, ground = points.Ground, depth = points.Depth,
                shore = points.ShoreDistance)
            fixed (Float3* normal = points.Normal, velocity = points.Velocity)
            fixed (Water* water = points.Water)
            {
                Query query = Undine.Query.Default;
                query.Count = (uint)points.Count;
                query.Only = points.Only;
                query.ShortestWavelength = points.ShortestWavelength;
                query.Ignore = (uint)points.Ignore;
                query.X = x;
                query.Y = y;
                query.Z = z;
                query.Height = height;
                query.Normal = (float*)normal;
                query.Velocity = (float*)velocity;
                query.Water = water;
                query.Ground = ground;
                query.Depth = depth;
                query.ShoreDistance = shore;
                NativeError error;
                Check(undine_query_run(Handle, &query, &error), &error);
            }
        }

        /// <summary>Start from Ray.Default. Tells whether it has met a water's surface.</summary>
        public bool Cast(ref Ray ray)
        {
            NativeError error;
            fixed (Ray* pinned = &ray) Check(undine_ray_cast(Handle, pinned, &error), &error);
            return !ray.HitWater.IsNone;
        }

        /// <summary>Start from Ride.Default. Tells whether there is water under it.</summary>
        public bool Ride(ref Ride ride)
        {
            NativeError error;
            fixed (Ride* pinned = &ride) Check(undine_ride_waves(Handle, pinned, &error), &error);
            return !ride.Water.IsNone;
        }

        /// <summary>None if there is no water of that name.</summary>
        public Water FindWater(string name)
        {
            fixed (byte* text = Text.Encode(name)) return undine_water_find(Handle, text);
        }

        public WaterInfo Describe(Water water)
        {
            WaterInfo info;
            NativeError error;
            Check(undine_water_describe(Handle, water, &info, (UIntPtr)sizeof(WaterInfo), &error), &error);
            return info;
        }

        public OceanDef GetOcean(Water water)
        {
            OceanDef def;
            NativeError error;
            Check(undine_ocean_get(Handle, water, &def, (UIntPtr)sizeof(OceanDef), &error), &error);
            return def;
        }

        public LakeDef GetLake(Water water)
        {
            LakeDef def;
            NativeError error;
            Check(undine_lake_get(Handle, water, &def, (UIntPtr)sizeof(LakeDef), &error), &error);
            return def;
        }

        /// <summary>A change at that time that changes nothing. Alter it, and give it to World.AddWeather.</summary>
        public WeatherDef Forecast(Water water, double time)
        {
            WeatherDef def;
            NativeError error;
            Check(undine_water_forecast(Handle, water, time, &def, (UIntPtr)sizeof(WeatherDef), &error), &error);
            return def;
        }

        /// <summary>The world's own surface goes only with the world.</summary>
        public void Dispose()
        {
            if (!isCurrent) handle.Dispose();
        }
    }
}

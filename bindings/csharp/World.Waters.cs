using System;
using static Undine.Native;

namespace Undine
{
    public sealed unsafe partial class World
    {
        public Water AddOcean(OceanDef def)
        {
            Water water;
            Verify(undine_ocean_create(Handle, &def, &water));
            return water;
        }

        public Water AddLake(LakeDef def)
        {
            Water water;
            Verify(undine_lake_create(Handle, &def, &water));
            return water;
        }

        public Water AddRiver(RiverDef def, RiverPointDef[] points)
        {
            Water water;
            fixed (RiverPointDef* first = points)
            {
                Verify(undine_river_create(Handle, &def, first, CountOf(points), (UIntPtr)sizeof(RiverPointDef),
                    &water));
            }
            return water;
        }

        public void Set(Water water, OceanDef def) => Verify(undine_ocean_set(Handle, water, &def));

        public void Set(Water water, LakeDef def) => Verify(undine_lake_set(Handle, water, &def));

        public void Set(Water water, RiverDef def) => Verify(undine_river_set(Handle, water, &def));

        /// <summary>Start from Surface.Forecast.</summary>
        public void AddWeather(Water water, WeatherDef change) =>
            Verify(undine_water_add_weather(Handle, water, &change, 1, (UIntPtr)sizeof(WeatherDef)));

        public void SetTides(Water water, TideDef[] tides)
        {
            fixed (TideDef* first = tides)
            {
                Verify(undine_water_set_tide(Handle, water, first, CountOf(tides), (UIntPtr)sizeof(TideDef)));
            }
        }

        public void SetZones(Water water, ZoneDef[] zones)
        {
            fixed (ZoneDef* first = zones)
            {
                Verify(undine_water_set_zones(Handle, water, first, CountOf(zones), (UIntPtr)sizeof(ZoneDef)));
            }
        }

        public void Destroy(Water water) => Verify(undine_water_destroy(Handle, water));

        public Wake AddWake(WakeDef def)
        {
            Wake wake;
            Verify(undine_wake_create(Handle, &def, &wake));
            return wake;
        }

        public void Follow(Wake wake, Body body) => Verify(undine_wake_follow(Handle, wake, body));

        public void Destroy(Wake wake) => Verify(undine_wake_destroy(Handle, wake));

        public void AddSplash(SplashDef def) => Verify(undine_world_add_splash(Handle, &def));

        public void AddPusher(PusherDef def) => Verify(undine_world_add_pusher(Handle, &def));
    }
}

// Floats the crate of ../crate.json for ten seconds.
using System;
using Undine;

static class Crate
{
    static void Main()
    {
        WorldDef settings = WorldDef.Default;
        settings.Seed = 7;
        using (var world = new World(settings))
        {
            OceanDef sea = OceanDef.Default;
            sea.Name = "sea";
            sea.WindSpeed = 6;
            sea.WindFetch = 20000;
            world.AddOcean(sea);

            HullDef box = HullDef.Default;
            box.Extent = new Float3(1.5f, 0.75f, 1);
            BodyDef wood = BodyDef.Default;
            wood.Name = "crate";
            wood.Density = 400;
            Body crate = world.AddBody(wood, world.AddHull(box));

            while (world.Time < 10) world.Step(1.0 / 64);

            Double3 place = world.MotionOf(crate).Position;
            Console.WriteLine(FormattableString.Invariant($"crate {place.X:F4} {place.Y:F4} {place.Z:F4}"));
            Console.WriteLine($"hash {world.Hash():x16}");
        }
    }
}

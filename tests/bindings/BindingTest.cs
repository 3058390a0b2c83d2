// The C# binding under Mono. Each public method is a test.
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Threading.Tasks;
using Undine;

public static class BindingTest
{
    /// The folder of the examples, a scene with a route, and its hash after two seconds.
    static string[] arguments;

    static int Main(string[] words)
    {
        arguments = words;
        PrintLayouts();
        foreach (MethodInfo test in typeof(BindingTest).GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            test.Invoke(null, null);
            Console.WriteLine("passed " + test.Name);
        }
        return 0;
    }

    /// For the caller to compare with C's.
    static void PrintLayouts()
    {
        foreach (Type type in typeof(World).Assembly.GetExportedTypes().Where(each => each.IsLayoutSequential))
        {
            if (type == typeof(Points) || type.IsNested) continue;
            FieldInfo[] fields = type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);
            var offsets = fields.Select(field => Marshal.OffsetOf(type, field.Name));
            Console.WriteLine($"layout {type.Name} {Marshal.SizeOf(type)} {string.Join(" ", offsets)}");
        }
    }

    static void Require(bool holds, string what)
    {
        if (!holds) throw new InvalidOperationException(what);
    }

    static void Near(double got, double wanted, double slack)
    {
        if (!(Math.Abs(got - wanted) <= slack)) throw new InvalidOperationException($"{got} is not {wanted}");
    }

    static T Fails<T>(Action call) where T : Exception
    {
        try { call(); }
        catch (T thrown) { return thrown; }
        throw new InvalidOperationException("there was no " + typeof(T).Name);
    }

    static World StillWorld()
    {
        var world = new World();
        OceanDef sea = Presets.Ocean("ocean");
        sea.Name = "mer d'été";
        sea.WindSpeed = sea.SwellHeight = 0;
        world.AddOcean(sea);
        return world;
    }

    public static void EveryFunctionIsInItsLibrary() => Marshal.PrelinkAll(typeof(Native));

    public static void ABatchAgreesWithSinglePointsAndMakesNoGarbage()
    {
        using (World world = World.LoadScene(arguments[0] + "/crate.json"))
        {
            const int count = 500;
            var points = new Points { Count = count, X = new double[count], Z = new double[count],
                Height = new float[count],
                                      Normal = new Float3[count], Velocity = new Float3[count],
                                          Water = new Water[count] };
            for (int i = 0; i < count; i++) points.X[i] = 0.7 * i;
            Body[] bodies = { world.FindBody("crate") };
            var forces = new Forces[1];
            Action frame = () =>
            {
                Ray ray = Ray.Default;
                ray.Origin = new Double3(0, 9, 0);
                ray.Direction = new Float3(0, -1, 0);
                world.GetForces(0.02, bodies, forces);
                world.Step(0.02);
                world.MotionOf(bodies[0]);
                world.Surface.Query(ref points);
                Require(world.Surface.Cast(ref ray), "the ray has missed");
                Near(points.Height[0], world.Surface.Height(0, 0), 0);
                Near(points.Normal[10].X, world.Surface.Sample(new Double3(7, 9, 0)).Normal.X, 0);
            };
            frame();
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int i = 0; i < 200; i++) frame();
            Require(GC.GetAllocatedBytesForCurrentThread() == before, "there was garbage");
            GC.KeepAlive(new byte[16]);
            Require(GC.GetAllocatedBytesForCurrentThread() > before, "garbage is not counted");
            Require(points.Water[count - 1] == world.Surface.FindWater("sea") && points.Height.Max() > 0.1,
                "the answers");
        }
    }

    public static void ABoatFollowsItsRoute()
    {
        using (World world = World.LoadScene(arguments[1]))
        {
            while (world.Time < 2) world.Step(world.GetSceneSettings().Step);
            Require(world.Hash() == Convert.ToUInt64(arguments[2], 16), "the hash is another");
        }
    }

    public static void AHostsOwnPhysicsFloatsACrateAtItsDraft()
    {
        using (World world = StillWorld())
        {
            BodyDef def = BodyDef.Default;
            def.MovedBy = MovedBy.Host;
            def.Density = 205;
            Body[] bodies = { world.AddBody(def, world.AddHull(HullDef.Default, new[] { PartDef.Default })) };
            Motion[] motions = { world.MotionOf(bodies[0]) };
            var forces = new Forces[1];
            for (int i = 0; i < 1500; i++)
            {
                world.GetForces(0.02, bodies, forces);
                motions[0].Velocity.Y += 0.02 * (forces[0].Force.Y / world.Describe(bodies[0]).Mass - 9.81);
                motions[0].Position.Y += 0.02 * motions[0].Velocity.Y;
                world.Move(bodies, motions);
                world.Step(0.02);
            }
            Near(motions[0].Position.Y, 0.5 - 0.2, 0.002);
        }
    }

    public static void GroundIsBakedAndAMeshIsSolid()
    {
        using (World world = StillWorld())
        {
            var heights = new float[21, 101];
            for (int i = 0; i < heights.Length; i++) heights[i / 101, i % 101] = 0.1f * (i % 101) - 6;
            world.AddTerrain(TerrainDef.Default, heights);
            world.Bake();
            world.Bake(world.SaveBake());
            Near(world.Surface.Sample(new Double3(40, 0, 10)).ShoreDistance, 20, 2);
            Float3[] corners = { new Float3(0, -1, 0), new Float3(3, -1, 0), new Float3(0, 2, 0),
                new Float3(0, -1, 3) };
            int[] indices = { 0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3 };
            world.AddProp(PropDef.Default, corners, indices);
            Require(float.IsNaN(world.Surface.Height(0.3, 0.3)), "there is water in the rock");
            Near(world.Describe(world.AddBody(BodyDef.Default, world.AddHull(HullDef.Default, corners, indices))).Mass,
                2250, 70);
        }
    }

    public static void ASnapshotBringsBackTheWeatherAndTheHash()
    {
        using (World world = StillWorld())
        {
            Water sea = world.Surface.FindWater("mer d'été");
            WeatherDef gale = world.Surface.Forecast(sea, 0);
            gale.WindSpeed = 18;
            world.AddWeather(sea, gale);
            world.Time = 60;
            ulong hash = world.Hash();
            byte[] snapshot = world.Save();
            world.Destroy(sea);
            world.Restore(snapshot);
            Require(world.Hash() == hash && world.Surface.GetOcean(sea).Name == "mer d'été", "it is another world");
            Near(world.Surface.Describe(sea).Wind.Z, 18, 1e-4);
        }
    }

    public static void MistakesAreExceptions()
    {
        using (World world = StillWorld())
        {
            OceanDef def = OceanDef.Default;
            def.WindSpeed = 99;
            UndineException thrown = Fails<UndineException>(() => world.AddOcean(def));
            Require(thrown.Status == Status.Invalid && thrown.Message.Contains("99, and must be from 0 to 40"),
                thrown.Message);
            Fails<UndineException>(() => world.AddOcean(new OceanDef()));
            Fails<UndineException>(() => def.Name = new string('é', 32));
            Fails<UndineException>(() => world.Restore(null));
            Fails<UndineException>(() => World.ParseScene("{", "a.json"));
            var points = new Points { Count = 2, X = new double[2], Z = new double[2], Height = new float[1] };
            Fails<ArgumentException>(() => world.Surface.Query(ref points));
            Fails<ArgumentException>(() => world.Move(new Body[2], new Motion[1]));
            Body gone = world.AddBody(BodyDef.Default, world.AddHull(HullDef.Default));
            world.Destroy(gone);
            Require(Fails<UndineException>(() => world.MotionOf(gone)).Status == Status.StaleHandle, "it is not stale");
        }
    }

    public static void AWorldCanBeDisposedOfUnderItsReaders()
    {
        World world = World.LoadScene("ocean");
        Surface later = world.CreateSurface();
        later.Evaluate(5);
        float height = later.Height(1, 2);
        Task reader = Task.Run(() => Fails<ObjectDisposedException>(() => { while (true) world.Surface.Height(1,
            2); }));
        world.Dispose();
        world.Dispose();
        reader.Wait();
        Fails<ObjectDisposedException>(() => world.Step(0.1));
        Near(later.Height(1, 2), height, 0);
        later.Dispose();
        Fails<ObjectDisposedException>(() => later.Height(1, 2));
        StillWorld().CreateSurface();
        GC.GetTotalMemory(true); // so that the finalisers of those two run
    }
}

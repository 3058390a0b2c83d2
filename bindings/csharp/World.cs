using System;
using System.Runtime.InteropServices;
using static Undine.Native;
using static Undine.UndineException;

namespace Undine
{
    /// <summary>Waters, ground and bodies, at a time. One thread at a time may change it.</summary>
    public sealed unsafe partial class World : IDisposable
    {
        readonly NativeHandle handle;
        readonly NativeHandle current;
        readonly NativeHandle scene;

        public World() : this(WorldDef.Default) {}

        public World(WorldDef def) : this(Create(def), null) {}

        World(NativeHandle handle, NativeHandle scene)
        {
            this.scene = scene;
            this.handle = handle;
            current = new NativeHandle(undine_world_surface(handle), null, handle);
            Surface = new Surface(current, true);
        }

        delegate Status Writer(void* buffer, UIntPtr capacity, UIntPtr* size, NativeError* error);

        /// <summary>For the functions of Native.</summary>
        public SafeHandle Handle => handle.Live(nameof(World));

        /// <summary>The water at the world's time. Nobody may ask it while the world changes.</summary>
        public Surface Surface { get; }

        /// <summary>Any time can be set, earlier or later. Bodies and wakes then stay as they are.</summary>
        public double Time
        {
            get { return undine_world_time(Handle); }
            set { Verify(undine_world_set_time(Handle, value)); }
        }

        /// <summary>A baked world from a scene file or a built-in scene. It needs the library undine_scene.</summary>
        public static World LoadScene(string pathOrName)
        {
            NativeError error;
            fixed (byte* text = Text.Encode(pathOrName)) return Build(undine_scene_load(text, &error), &error);
        }

        /// <summary>
        /// The same from a scene's text. The files that it names are relative to the folder of `path`.
        /// </summary>
        public static World ParseScene(string json, string path)
        {
            byte[] bytes = Text.Encode(json);
            NativeError error;
            fixed (byte* text = bytes, place = Text.Encode(path))
            {
                return Build(undine_scene_parse(text, (UIntPtr)(bytes.Length - 1), place, &error), &error);
            }
        }

        /// <summary>Moves the bodies and the wakes, and the time with them.</summary>
        public void Step(double seconds) => Step(seconds, default(Body));

        /// <summary>A scene's boats follow their routes, but for `helmed`.</summary>
        public void Step(double seconds, Body helmed)
        {
            NativeError error;
            if (scene != null) Check(undine_scene_steer(scene, Handle, helmed, &error), &error);
            Verify(undine_world_step(Handle, seconds));
        }

        /// <summary>Its scene's own settings, such as the step and the sun.</summary>
        public SceneDef GetSceneSettings()
        {
            if (scene == null) throw new InvalidOperationException("the world has no scene");
            SceneDef def;
            NativeError error;
            Check(undine_scene_get(scene, &def, (UIntPtr)sizeof(SceneDef), &error), &error);
            return def;
        }

        /// <summary>Equal on every machine and in every language.</summary>
        public ulong Hash() => undine_world_hash(Handle);

        /// <summary>The water at a time of its own, which other threads can ask while the world goes on.</summary>
        public Surface CreateSurface()
        {
            NativeError error;
            IntPtr made = undine_surface_create(Handle, (uint)SurfaceUse.Queries, &error);
            var surface = new Surface(NativeHandle.Take(made, &error, undine_surface_destroy, Handle), false);
            surface.Evaluate(Time);
            return surface;
        }

        /// <summary>All but the ground and the bakes.</summary>
        public byte[] Save() =>
            Written((buffer, capacity, size, error) => undine_world_save(Handle, 0, buffer, capacity, size, error));

        public void Restore(byte[] snapshot)
        {
            fixed (byte* bytes = snapshot) Verify(undine_world_restore(Handle, bytes, (UIntPtr)CountOf(snapshot)));
        }

        /// <summary>Lets the waters feel the ground: shoaling, surf and basins.</summary>
        public void Bake() => Verify(undine_world_bake(Handle));

        /// <summary>The same, using again whatever is still valid of what SaveBake gave.</summary>
        public void Bake(byte[] saved)
        {
            NativeError error;
            using (SafeHandle job = NativeHandle.Take(undine_bake_create(Handle, &error), &error, undine_bake_destroy,
                Handle))
            {
                fixed (byte* bytes = saved)
                {
                    Check(undine_bake_offer(job, bytes, (UIntPtr)CountOf(saved), &error), &error);
                }
                Check(undine_bake_run(job, IntPtr.Zero, null, &error), &error);
                Verify(undine_bake_commit(Handle, job));
            }
        }

        public byte[] SaveBake() =>
            Written((buffer, capacity, size, error) => undine_world_save_bake(Handle, buffer, capacity, size, error));

        /// <summary>Throws the world's error if a function of Native that changes it has failed.</summary>
        public void Verify(Status status)
        {
            if (status != Status.Ok) Check(status, undine_world_error(Handle));
        }

        /// <summary>Its memory stays until the last surface from CreateSurface has gone too.</summary>
        public void Dispose()
        {
            current.Dispose();
            handle.Dispose();
            scene?.Dispose();
        }

        static NativeHandle Create(WorldDef def)
        {
            NativeError error;
            return NativeHandle.Take(undine_world_create(&def, &error), &error, undine_world_destroy, null);
        }

        static World Build(IntPtr read, NativeError* error)
        {
            NativeHandle source = NativeHandle.Take(read, error, undine_scene_destroy, null);
            IntPtr made = undine_scene_create_world(source, null, error);
            return new World(NativeHandle.Take(made, error, undine_world_destroy, null), source);
        }

        static byte[] Written(Writer write)
        {
            UIntPtr size;
            NativeError error;
            Check(write(null, UIntPtr.Zero, &size, &error), &error);
            var buffer = new byte[(ulong)size];
            fixed (byte* bytes = buffer) Check(write(bytes, size, &size, &error), &error);
            return buffer;
        }

        static uint CountOf(Array array) => (uint)(array?.Length ?? 0);
    }
}

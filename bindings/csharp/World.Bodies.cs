using System;
using static Undine.Native;
using static Undine.UndineException;

namespace Undine
{
    public sealed unsafe partial class World
    {
        /// <summary>A box, a sphere, a capsule or a cylinder.</summary>
        public Hull AddHull(HullDef def)
        {
            Hull hull;
            Verify(undine_hull_create(Handle, &def, &hull));
            return hull;
        }

        /// <summary>From any triangles, watertight or not.</summary>
        public Hull AddHull(HullDef def, Float3[] vertices, int[] indices)
        {
            fixed (Float3* points = vertices)
            fixed (int* corners = indices)
            {
                Mesh mesh = MeshOf(points, CountOf(vertices), corners, CountOf(indices));
                def.Shape = HullShape.Mesh;
                def.Mesh = &mesh;
                return AddHull(def);
            }
        }

        /// <summary>The union of simple shapes.</summary>
        public Hull AddHull(HullDef def, PartDef[] parts)
        {
            fixed (PartDef* first = parts)
            {
                def.Shape = HullShape.Compound;
                def.Parts = first;
                def.PartCount = (UIntPtr)CountOf(parts);
                def.PartStride = (UIntPtr)sizeof(PartDef);
                return AddHull(def);
            }
        }

        /// <summary>Bodies that have the hull keep it.</summary>
        public void Destroy(Hull hull) => Verify(undine_hull_destroy(Handle, hull));

        public Body AddBody(BodyDef def, Hull hull)
        {
            Body body;
            Verify(undine_body_create(Handle, &def, hull, &body));
            return body;
        }

        /// <summary>Replaces all of its settings but its pose and velocities.</summary>
        public void Set(Body body, BodyDef def) => Verify(undine_body_set(Handle, body, &def, default(Hull)));

        public void Destroy(Body body) => Verify(undine_body_destroy(Handle, body));

        /// <summary>None if there is no body of that name.</summary>
        public Body FindBody(string name)
        {
            fixed (byte* text = Text.Encode(name)) return undine_body_find(Handle, text);
        }

        public BodyInfo Describe(Body body)
        {
            BodyInfo info;
            NativeError error;
            Check(undine_body_describe(Handle, body, &info, (UIntPtr)sizeof(BodyInfo), &error), &error);
            return info;
        }

        public Motion MotionOf(Body body)
        {
            Motion motion;
            NativeError error;
            Check(undine_body_motion(Handle, body, &motion, &error), &error);
            return motion;
        }

        public Forces LastForcesOf(Body body)
        {
            Forces forces;
            NativeError error;
            Check(undine_body_last_forces(Handle, body, &forces, (UIntPtr)sizeof(Forces), &error), &error);
            return forces;
        }

        /// <summary>For the host's physics engine to apply through its next step. Ask once in each.</summary>
        public void GetForces(double step, Body[] bodies, Forces[] forces)
        {
            fixed (Body* first = bodies)
            fixed (Forces* results = forces)
            {
                Verify(undine_bodies_forces(Handle, step, first, results, PairCount(bodies, forces),
                    (UIntPtr)sizeof(Forces)));
            }
        }

        /// <summary>Tells where the host's step has taken its bodies.</summary>
        public void Move(Body[] bodies, Motion[] motions)
        {
            fixed (Body* first = bodies)
            fixed (Motion* given = motions)
            {
                Verify(undine_bodies_move(Handle, first, given, PairCount(bodies, motions), (UIntPtr)sizeof(Motion)));
            }
        }

        public void Teleport(Body body, Motion motion) =>
            Verify(undine_bodies_teleport(Handle, &body, &motion, 1, (UIntPtr)sizeof(Motion)));

        /// <summary>A force through its centre of mass, and a torque, for the next step.</summary>
        public void Push(Body body, Float3 force, Float3 torque) =>
            Verify(undine_body_push(Handle, body, &force.X, &torque.X));

        /// <summary>Each is from -1 to 1.</summary>
        public void Steer(Body body, float throttle, float rudder) =>
            Verify(undine_body_steer(Handle, body, throttle, rudder));

        static uint PairCount(Array bodies, Array others)
        {
            if (CountOf(others) < CountOf(bodies)) throw new ArgumentException("the second array is too short");
            return CountOf(bodies);
        }
    }
}

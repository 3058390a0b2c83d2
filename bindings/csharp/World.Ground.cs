using System;
using static Undine.Native;

namespace Undine
{
    public sealed unsafe partial class World
    {
        /// <summary>The heights are [row, column], as Unity's TerrainData.GetHeights has them, but in metres.</summary>
        public Ground AddTerrain(TerrainDef def, float[,] heights)
        {
            if (heights == null) throw new ArgumentNullException(nameof(heights));
            def.Rows = (uint)heights.GetLength(0);
            def.Columns = (uint)heights.GetLength(1);
            Ground ground;
            fixed (float* first = heights)
            {
                Verify(undine_terrain_create(Handle, &def, first, (UIntPtr)(def.Columns * sizeof(float)), &ground));
            }
            return ground;
        }

        /// <summary>Of simple shapes. Many are far cheaper together than one by one.</summary>
        public Ground[] AddProps(PropDef[] defs)
        {
            var grounds = new Ground[CountOf(defs)];
            fixed (PropDef* first = defs)
            fixed (Ground* made = grounds)
            {
                Verify(undine_props_create(Handle, first, CountOf(defs), (UIntPtr)sizeof(PropDef), null, UIntPtr.Zero,
                    made));
            }
            return grounds;
        }

        public Ground AddProp(PropDef def, Float3[] vertices, int[] indices)
        {
            Ground ground;
            def.Shape = Shape.Mesh;
            fixed (Float3* points = vertices)
            fixed (int* corners = indices)
            {
                Mesh mesh = MeshOf(points, CountOf(vertices), corners, CountOf(indices));
                Verify(undine_prop_create(Handle, &def, &mesh, &ground));
            }
            return ground;
        }

        public void Destroy(Ground ground) => Verify(undine_ground_destroy(Handle, ground));

        /// <summary>Of a simple shape.</summary>
        public Exclusion AddExclusion(ExclusionDef def)
        {
            Exclusion exclusion;
            Verify(undine_exclusion_create(Handle, &def, null, &exclusion));
            return exclusion;
        }

        /// <summary>In the own axes of a body, which then carries it, or in the world's if that is none.</summary>
        public void Move(Exclusion exclusion, Body body, Double3 position, Float4 rotation) =>
            Verify(undine_exclusion_move(Handle, exclusion, body, &position.X, &rotation.X));

        public void Destroy(Exclusion exclusion) => Verify(undine_exclusion_destroy(Handle, exclusion));

        static Mesh MeshOf(Float3* vertices, uint vertexCount, int* indices, uint indexCount)
        {
            if (indexCount % 3 != 0) throw new ArgumentException("a mesh's indices must come in threes");
            Mesh mesh = Mesh.Default;
            mesh.Vertices = (float*)vertices;
            mesh.VertexCount = vertexCount;
            mesh.Indices = (uint*)indices;
            mesh.TriangleCount = (UIntPtr)(indexCount / 3);
            return mesh;
        }
    }
}

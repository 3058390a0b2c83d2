using System;

namespace Undine
{
    /// <summary>
    /// A batch of points, and the arrays that receive their answers. Each answer that is null is free.
    /// </summary>
    public struct Points
    {
        /// <summary>How many of the arrays' elements count.</summary>
        public int Count;
        /// <summary>Y may be null, and then the highest water answers.</summary>
        public double[] X, Y, Z;
        /// <summary>Asks this water alone.</summary>
        public Water Only;
        /// <summary>Leaves out the waves that are mostly shorter than this, in metres.</summary>
        public float ShortestWavelength;
        public Ignore Ignore;

        /// <summary>NaN at a dry point.</summary>
        public float[] Height;
        public Float3[] Normal, Velocity;
        public Water[] Water;
        public float[] Ground, Depth, ShoreDistance;

        internal void CheckLengths()
        {
            if (Count < 0) throw new ArgumentException("Count is negative");
            if (IsShort(X) || IsShort(Y) || IsShort(Z) || IsShort(Height) || IsShort(Normal) || IsShort(Velocity) ||
                IsShort(Water) || IsShort(Ground) || IsShort(Depth) || IsShort(ShoreDistance))
            {
                throw new ArgumentException($"an array has fewer than Count, which is {Count}");
            }
        }

        bool IsShort(Array array) => array != null && array.Length < Count;
    }
}

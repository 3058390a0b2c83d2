using System;
using System.Runtime.InteropServices;

namespace Undine
{
    /// <summary>
    /// Owns a C object. That lives until no call is using it and nothing that was made from it is left.
    /// </summary>
    public sealed class NativeHandle : SafeHandle
    {
        readonly Action<IntPtr> destroy;
        readonly SafeHandle parent;
        volatile bool isDisposed;

        /// <summary>`destroy` is null for an object that its parent owns, and `parent` for one that has none.</summary>
        public NativeHandle(IntPtr address, Action<IntPtr> destroy, SafeHandle parent) : base(IntPtr.Zero, true)
        {
            bool isHeld = false;
            parent?.DangerousAddRef(ref isHeld);
            this.destroy = destroy;
            this.parent = parent;
            SetHandle(address);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>
        /// Itself, unless it has been disposed of, though others may still be keeping the object alive.
        /// </summary>
        internal SafeHandle Live(string noun)
        {
            if (isDisposed) throw new ObjectDisposedException(noun);
            return this;
        }

        protected override void Dispose(bool disposing)
        {
            isDisposed = true;
            base.Dispose(disposing);
        }

        protected override bool ReleaseHandle()
        {
            destroy?.Invoke(handle);
            parent?.DangerousRelease();
            return true;
        }

        /// <summary>For what a call has made, which is null if it has failed.</summary>
        internal static unsafe NativeHandle Take(IntPtr address, NativeError* error, Action<IntPtr> destroy,
            SafeHandle parent)
        {
            if (address == IntPtr.Zero) UndineException.Check(error->Status, error);
            return new NativeHandle(address, destroy, parent);
        }
    }
}

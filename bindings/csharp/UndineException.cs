using System;

namespace Undine
{
    /// <summary>What every failed call throws. The call has changed nothing.</summary>
    public sealed class UndineException : Exception
    {
        public UndineException(Status status, string message) : base(message)
        {
            Status = status;
        }

        public Status Status { get; }

        internal static unsafe void Check(Status status, NativeError* error)
        {
            if (status != Status.Ok) throw new UndineException(status, error->Message);
        }
    }
}

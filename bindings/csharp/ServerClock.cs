namespace Undine
{
    /// <summary>
    /// Follows a server's time smoothly, and never runs backwards. The local time is any steady clock's.
    /// </summary>
    public sealed unsafe class ServerClock
    {
        Clock state = Clock.Default;

        /// <summary>The server's time was that when it sent a message, which took about `delay` seconds.</summary>
        public void Report(double localTime, double serverTime, double delay)
        {
            NativeError error;
            fixed (Clock* clock = &state)
            {
                UndineException.Check(Native.undine_clock_report(clock, localTime, serverTime, delay, &error), &error);
            }
        }

        /// <summary>NaN before the first report.</summary>
        public double Read(double localTime)
        {
            fixed (Clock* clock = &state) return Native.undine_clock_read(clock, localTime);
        }
    }
}

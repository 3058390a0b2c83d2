using System;
using System.Text;

namespace Undine
{
    /// <summary>C's texts: UTF-8 that ends with a zero.</summary>
    public static unsafe class Text
    {
        /// <summary>Null for null.</summary>
        public static string Read(byte* bytes, int capacity)
        {
            if (bytes == null) return null;
            int length = 0;
            while (length < capacity && bytes[length] != 0) length++;
            return Encoding.UTF8.GetString(bytes, length);
        }

        public static byte[] Encode(string text)
        {
            if (text == null) throw new ArgumentNullException(nameof(text));
            return Encoding.UTF8.GetBytes(text + "\0");
        }

        internal static void Write(string text, byte* bytes, int capacity)
        {
            byte[] encoded = Encode(text);
            if (encoded.Length > capacity)
            {
                throw new UndineException(Status.Invalid, $"'{text}' is longer than {capacity - 1} bytes");
            }
            for (int i = 0; i < capacity; i++) bytes[i] = i < encoded.Length ? encoded[i] : (byte)0;
        }
    }
}

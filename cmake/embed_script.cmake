# Run at build time by undine_embed. Bytes, because compilers limit the length of a string literal.
set(text "#include \"support/embedded.h\"\n\nconst un_embedded ${symbol}[] = {\n")
foreach(name IN LISTS names)
    file(READ ${folder}/${name} hex HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
    string(APPEND text "    {\"${name}\", (const char[]){${bytes}0}},\n")
endforeach()
file(WRITE ${output} "${text}    {0, 0},\n};\n")

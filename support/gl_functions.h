// The functions that OpenGL 3.3 core, OpenGL ES 3.0 and WebGL2 share and that Undine uses, loaded at run time.
#pragma once

#include <stdbool.h>

// Without this it would bring in windows.h, whose macros take names such as `near`.
#if defined(_WIN32) && !defined(APIENTRY)
#define APIENTRY __stdcall
#endif
#include <GL/glcorearb.h>

#include "support/errors.h"

// clang-format off
#define UN_EACH_GL_FUNCTION(X)                                                                                         \
    X(ACTIVETEXTURE, ActiveTexture) X(ATTACHSHADER, AttachShader) X(BINDBUFFER, BindBuffer)                            \
    X(BINDBUFFERBASE, BindBufferBase) X(BINDFRAMEBUFFER, BindFramebuffer) X(BINDTEXTURE, BindTexture)                  \
    X(BINDVERTEXARRAY, BindVertexArray) X(BUFFERDATA, BufferData) X(CHECKFRAMEBUFFERSTATUS, CheckFramebufferStatus)    \
    X(CLEARBUFFERFV, ClearBufferfv) X(COMPILESHADER, CompileShader) X(CREATEPROGRAM, CreateProgram)                    \
    X(CREATESHADER, CreateShader) X(DELETEBUFFERS, DeleteBuffers) X(DELETEFRAMEBUFFERS, DeleteFramebuffers)            \
    X(DELETEPROGRAM, DeleteProgram) X(DELETESHADER, DeleteShader) X(DELETETEXTURES, DeleteTextures)                    \
    X(DELETEVERTEXARRAYS, DeleteVertexArrays) X(DEPTHFUNC, DepthFunc) X(DEPTHMASK, DepthMask) X(DISABLE, Disable)      \
    X(DRAWARRAYS, DrawArrays) X(DRAWBUFFERS, DrawBuffers) X(DRAWELEMENTSINSTANCED, DrawElementsInstanced)              \
    X(ENABLE, Enable) X(ENABLEVERTEXATTRIBARRAY, EnableVertexAttribArray)                                              \
    X(FRAMEBUFFERTEXTURE2D, FramebufferTexture2D) X(FRAMEBUFFERTEXTURELAYER, FramebufferTextureLayer)                  \
    X(GENBUFFERS, GenBuffers) X(GENERATEMIPMAP, GenerateMipmap) X(GENFRAMEBUFFERS, GenFramebuffers)                    \
    X(GENTEXTURES, GenTextures) X(GENVERTEXARRAYS, GenVertexArrays)                                                    \
    X(GETACTIVEUNIFORMBLOCKIV, GetActiveUniformBlockiv) X(GETERROR, GetError) X(GETINTEGERV, GetIntegerv)              \
    X(GETPROGRAMINFOLOG, GetProgramInfoLog) X(GETPROGRAMIV, GetProgramiv) X(GETSHADERINFOLOG, GetShaderInfoLog)        \
    X(GETSHADERIV, GetShaderiv) X(GETSTRING, GetString) X(GETUNIFORMBLOCKINDEX, GetUniformBlockIndex)                  \
    X(GETUNIFORMLOCATION, GetUniformLocation) X(LINKPROGRAM, LinkProgram) X(PIXELSTOREI, PixelStorei)                  \
    X(READPIXELS, ReadPixels) X(SHADERSOURCE, ShaderSource) X(TEXIMAGE2D, TexImage2D) X(TEXIMAGE3D, TexImage3D)        \
    X(TEXPARAMETERI, TexParameteri) X(TEXSUBIMAGE3D, TexSubImage3D) X(UNIFORM1I, Uniform1i)                            \
    X(UNIFORMBLOCKBINDING, UniformBlockBinding) X(USEPROGRAM, UseProgram) X(VERTEXATTRIBDIVISOR, VertexAttribDivisor)  \
    X(VERTEXATTRIBPOINTER, VertexAttribPointer) X(VIEWPORT, Viewport) X(BINDBUFFERRANGE, BindBufferRange)              \
    X(BINDSAMPLER, BindSampler) X(COLORMASK, ColorMask) X(FRONTFACE, FrontFace) X(GETBOOLEANV, GetBooleanv)            \
    X(GETINTEGER64I_V, GetInteger64i_v) X(GETINTEGERI_V, GetIntegeri_v) X(ISENABLED, IsEnabled)                      \
    X(GENSAMPLERS, GenSamplers) X(DELETESAMPLERS, DeleteSamplers) X(SAMPLERPARAMETERI, SamplerParameteri)              \
    X(BLENDFUNCSEPARATE, BlendFuncSeparate) X(BLENDEQUATIONSEPARATE, BlendEquationSeparate) X(SCISSOR, Scissor)        \
    X(DRAWARRAYSINSTANCED, DrawArraysInstanced) X(GETACTIVEUNIFORM, GetActiveUniform) X(UNIFORM1IV, Uniform1iv)        \
    X(UNIFORM1FV, Uniform1fv) X(UNIFORM2FV, Uniform2fv) X(UNIFORM3FV, Uniform3fv) X(UNIFORM4FV, Uniform4fv)            \
    X(UNIFORMMATRIX4FV, UniformMatrix4fv) X(POLYGONOFFSET, PolygonOffset) X(ISPROGRAM, IsProgram)                    \
    X(TEXSUBIMAGE2D, TexSubImage2D) X(FINISH, Finish) X(GETSTRINGI, GetStringi) X(CULLFACE, CullFace)                  \
    X(GENQUERIES, GenQueries) X(DELETEQUERIES, DeleteQueries) X(BEGINQUERY, BeginQuery) X(ENDQUERY, EndQuery)          \
    X(GETQUERYIV, GetQueryiv) X(GETQUERYOBJECTUIV, GetQueryObjectuiv)                                                  \
    X(GETFRAMEBUFFERATTACHMENTPARAMETERIV, GetFramebufferAttachmentParameteriv) X(ISSAMPLER, IsSampler)                \
    X(GETSAMPLERPARAMETERIV, GetSamplerParameteriv)
// clang-format on

#define UN_GL_MEMBER(upper, name) PFNGL##upper##PROC name;

typedef struct un_gl {
    UN_EACH_GL_FUNCTION(UN_GL_MEMBER)
    /// OpenGL ES or WebGL.
    bool embedded;
    /// It draws on the CPU.
    bool is_software;
    bool has_conservative_queries;
    /// Both are null without KHR_debug.
    PFNGLPUSHDEBUGGROUPPROC PushDebugGroup;
    PFNGLPOPDEBUGGROUPPROC PopDebugGroup;
    /// Names that will be bound again. A texture that is destroyed is struck from them, as it is from the units.
    GLint *saved_textures;
    int saved_texture_count;
} un_gl;

typedef void (*un_gl_function)(void);

/// Loads the functions of the current context, and checks its version.
undine_status un_gl_load(un_gl *gl, un_gl_function (*load)(const char *name), undine_error *error);

/// Makes the functions that delete do nothing. A lost context's names may be someone else's in the next one.
void un_gl_abandon(un_gl *gl);

bool un_gl_has_extension(const un_gl *gl, const char *name);

/// Fails if OpenGL has noted an error, and clears it. `doing` ends the sentence "OpenGL failed while".
undine_status un_gl_check(const un_gl *gl, const char *doing, undine_error *error);

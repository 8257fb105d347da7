// What Shadertoy and the Ghostty terminal give an effect. It comes before the effect's own file.
// Each declaration has one name, and is left out if the effect declares that name itself.
#define HW_PERFORMANCE 1
#define texture2D texture
#define iGlobalTime iTime

uniform vec3 iResolution;
uniform float iTime;
uniform float iTimeDelta;
uniform float iFrameRate;
uniform int iFrame;
uniform vec4 iMouse;
uniform vec4 iDate;
const float iSampleRate = 44100.0;

// The first is the picture, if there is one. The rest are noise.
uniform sampler2D iChannel0;
uniform sampler2D iChannel1;
uniform sampler2D iChannel2;
uniform sampler2D iChannel3;
uniform vec3 iChannel0Resolution;
uniform vec3 iNoiseResolution;
vec3 iChannelResolution[4] = vec3[](iChannel0Resolution, iNoiseResolution, iNoiseResolution, iNoiseResolution);
const float iChannelTime[4] = float[](0.0, 0.0, 0.0, 0.0);

// A terminal that has the focus, is white on black, and hid its cursor long ago.
const int CURSORSTYLE_BLOCK = 0;
const int CURSORSTYLE_BLOCK_HOLLOW = 1;
const int CURSORSTYLE_BAR = 2;
const int CURSORSTYLE_UNDERLINE = 3;
const int CURSORSTYLE_LOCK = 4;
const vec4 iCurrentCursor = vec4(-1000.0, -1000.0, 10.0, 20.0);
const vec4 iPreviousCursor = vec4(-1010.0, -1000.0, 10.0, 20.0);
const vec4 iCurrentCursorColor = vec4(1.0);
const vec4 iPreviousCursorColor = vec4(1.0);
const int iCurrentCursorStyle = 0;
const int iPreviousCursorStyle = 0;
const int iCursorVisible = 0;
const float iTimeCursorChange = -1000.0;
const int iFocus = 1;
const float iTimeFocus = -1000.0;
const vec3 iBackgroundColor = vec3(0.0);
const vec3 iForegroundColor = vec3(1.0);
const vec3 iCursorColor = vec3(1.0);
const vec3 iCursorText = vec3(0.0);
const vec3 iSelectionBackgroundColor = vec3(1.0);
const vec3 iSelectionForegroundColor = vec3(0.0);

// A terminal's colours: 16 named ones, a cube of 216, and 24 greys.
vec3[256] _effect_palette() {
    vec3 colors[256];
    for (int i = 0; i < 256; i++) {
        vec3 named = vec3(i & 1, i >> 1 & 1, i >> 2 & 1), cube = vec3(ivec3(max(i - 16, 0)) / ivec3(36, 6, 1) % 6);
        colors[i] = i < 8 ? 0.8 * named : i < 16 ? 0.33 + 0.67 * named
                  : i < 232 ? sign(cube) * (55.0 + 40.0 * cube) / 255.0 : vec3(float(10 * i - 2312) / 255.0);
    }
    return colors;
}
vec3 iPalette[256] = _effect_palette();

// These come first so that the effect's macros cannot reach them. As in Shadertoy, alpha is ignored.
out vec4 _effect_output;
vec4 _effect_color = vec4(0.0);

vec2 _effect_pixel() {
    return gl_FragCoord.xy;
}

void _effect_finish() {
    _effect_output = vec4(_effect_color.rgb, 1.0);
}

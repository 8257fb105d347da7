// What Shadertoy gives an effect. It comes before the effect's own file.
uniform vec2 target_size;
uniform float iTime, iTimeDelta;
uniform int iFrame;
uniform vec4 iMouse, iDate;
uniform sampler2D iChannel0;

#define iResolution vec3(target_size, 1.0)

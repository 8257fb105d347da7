// RGB(0xcceeff) is the colour that CSS writes as #cceeff.
#define RGB(hex) (vec3((hex) >> 16, ((hex) >> 8) & 255, (hex) & 255) / 255.0)

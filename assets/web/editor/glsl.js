// GLSL ES 3.00 for CodeMirror, whose own shader mode stops at GLSL 1.20.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { clike } from "@codemirror/legacy-modes/mode/clike";
import { tags } from "@lezer/highlight";

const words = (text) => Object.fromEntries(text.split(/\s+/).map((word) => [word, true]));

const language = StreamLanguage.define(
  clike({
    name: "glsl",
    keywords: words(`const uniform layout centroid flat smooth invariant in out inout precision lowp
      mediump highp break continue discard return for while do if else switch case default struct`),
    blockKeywords: words("for while do if else switch struct"),
    types: (word) =>
      /^(void|bool|u?int|float|[biu]?vec[2-4]|mat[2-4](x[2-4])?|[iu]?sampler\w+)$/.test(word),
    builtin: words(`radians degrees sin cos tan asin acos atan sinh cosh tanh pow exp log exp2 log2
      sqrt inversesqrt abs sign floor trunc round ceil fract mod modf min max clamp mix step
      smoothstep isnan isinf length distance dot cross normalize faceforward reflect refract
      transpose determinant inverse lessThan lessThanEqual greaterThan greaterThanEqual equal
      notEqual any all not texture textureSize textureLod texelFetch dFdx dFdy fwidth`),
    atoms: (word) =>
      /^(true|false|gl_\w+|i(Resolution|Time\w*|Frame\w*|Mouse|Date|Channel\w+))$/.test(word),
    // Only the directive itself, so that the numbers of a #define are still numbers.
    hooks: { "#": (stream) => (stream.match(/\s*\w*/), "meta") },
  }),
);

const colors = HighlightStyle.define([
  { tag: tags.comment, color: "#a49cc4" },
  { tag: [tags.keyword, tags.meta], color: "#ff9cb0" },
  { tag: tags.typeName, color: "#7fdcf0" },
  { tag: tags.standard(tags.variableName), color: "#c3b4ff" },
  { tag: [tags.string, tags.atom], color: "#9cf0a6" },
  { tag: tags.number, color: "#ffdc5e" },
]);

export const glsl = [language, syntaxHighlighting(colors)];

// The module that Emscripten generates. See ../search_exports.cpp.

export { default } from "./rules.js";

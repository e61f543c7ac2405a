import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["**/target", "fixtures", "dist", "test-results"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ["crates/site/**/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
);

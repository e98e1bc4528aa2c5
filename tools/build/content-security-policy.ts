import type { Plugin } from "vite";

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // Workers start from a blob, because only then do they inherit this policy.
  "worker-src 'self' blob:",
  "connect-src 'self'",
  // CodeMirror writes its style sheet at run time.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Binds the built page to its own origin. It is a `<meta>` tag, so it holds on any static host. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: "yomiawase:content-security-policy",
    apply: "build",
    transformIndexHtml: () => [
      {
        tag: "meta",
        attrs: { "http-equiv": "Content-Security-Policy", content: POLICY },
        injectTo: "head-prepend",
      },
    ],
  };
}

import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

function hashesOf(html: string, tag: string): string {
  const blocks = html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'));
  const hash = (code: string) => createHash('sha256').update(code).digest('base64');
  return [...blocks].map(([, code = '']) => ` 'sha256-${hash(code)}'`).join('');
}

/**
 * Chromium fetches nothing ahead on a page in which it sees a policy, and that costs a slow phone a
 * tenth of a second. So the policy lies in a template until the page's first statement enforces it.
 */
const ENFORCE = "document.head.append(document.querySelector('template').content)";

/** Puts the content security policy into the page itself, so that it holds on any static host. */
export function contentPolicy(): Plugin {
  return {
    name: 'content-policy',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html) {
        const policy = [
          "default-src 'none'",
          `script-src 'self'${hashesOf(html, 'script')}`,
          `style-src 'self'${hashesOf(html, 'style')}`,
          ...['img', 'font', 'connect', 'manifest', 'worker'].map((kind) => `${kind}-src 'self'`),
          // Never a file: Firefox would hand its partial response to the worker, whose install fails.
          'media-src data:',
          "base-uri 'none'",
          "form-action 'none'",
        ].join('; ');
        const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
        return html.replace(
          '<script>',
          `<template>${meta}</template><script>${ENFORCE}</script>$&`,
        );
      },
    },
  };
}

// TypeScript or a JavaScript module as CommonJS, with every line where it was. Sucrase does the work.
import { transform } from 'sucrase';

export interface Compiled {
  readonly code?: string;
  /** What is wrong with the text, and where. */
  readonly error?: { readonly message: string; readonly line?: number };
}

export function compile(text: string, file: string): Compiled {
  const isTypeScript = /\.[cm]?ts$/i.test(file);
  try {
    const { code } = transform(text.replace(/^#!.*/, ''), {
      transforms: isTypeScript ? ['typescript', 'imports'] : ['imports'],
      disableESTransforms: true,
    });
    return { code };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    return {
      error: { message: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}.`, line: loc?.line },
    };
  }
}

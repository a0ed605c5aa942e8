import { javascript } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { tags } from '@lezer/highlight';
import { messageText, type Problem } from '@oddsmith/kit';
import { basicSetup, EditorView } from 'codemirror';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  /** What it opens with. For another text, give it another `key`. */
  readonly text: string;
  /** Marked, if it has a line. */
  readonly problem?: Problem;
  readonly onEdit: (text: string) => void;
}

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, fontWeight: 'bold' },
  { tag: [tags.string, tags.number, tags.bool], color: 'var(--alarm)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

export function Editor({ text, problem, onEdit }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | undefined>(undefined);
  const latest = useRef(onEdit);
  latest.current = onEdit;

  useLayoutEffect(() => {
    const view = new EditorView({
      doc: text,
      parent: holder.current ?? undefined,
      extensions: [
        basicSetup,
        javascript({ typescript: true }),
        syntaxHighlighting(COLOURS),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': "The game's code", tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) latest.current(state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    const { doc } = view.state;
    const line = problem?.line && problem.line <= doc.lines ? doc.line(problem.line) : undefined;
    const marks = line
      ? [
          {
            from: line.from,
            to: line.to,
            severity: 'error' as const,
            message: messageText(problem?.text ?? ''),
          },
        ]
      : [];
    view.dispatch(setDiagnostics(view.state, marks));
    if (line) view.dispatch({ effects: EditorView.scrollIntoView(line.from, { y: 'center' }) });
  }, [problem]);

  return <div class="editor" ref={holder} />;
}

import { render } from 'preact';
import { App } from './app.js';
import { keepFocus } from './ui/focus.js';

const root = document.getElementById('app') ?? document.body;
render(<App />, root);
keepFocus(root);

import { createElement } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { Counter } from './counter.js';

hydrateRoot(document.getElementById('root'), createElement(Counter));

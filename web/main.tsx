// The build removes this sheet's fonts, which it cannot do inside an `@import`.
import 'mana-font/css/mana.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { ignoreDoubleClicks } from './app/clicks.ts';
import { migrateStore } from './app/migration.ts';
import './styles/index.css';

migrateStore();
ignoreDoubleClicks();
createRoot(document.getElementById('root')!).render(<App />);

/** Writes the API report. */
import { writeDeclarations } from './declarations.ts';

writeDeclarations('api');

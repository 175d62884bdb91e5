import type { Species } from './packshot';
import { disc, line, oval, shape, WHITE } from './svg';

/** Each animal fits a 40-unit circle around the origin and expects a white ground. */
export const ANIMALS: Record<Species, (color: string) => string> = {
  dog: (color) =>
    shape(
      'M-9-11q9-6 18 0l2 16q0 11-11 11T-11 5zM-10.5-12Q-21-10-19 2q2 7 6 1zM10.5-12Q21-10 19 2q-2 7-6 1z',
      color,
    ) +
    shape('M-1-13h2l1.5 13Q7 3 7 8q0 6-7 6t-7-6q0-5 4.5-8z', WHITE) +
    disc(-5.8, -3, 1.6, WHITE) +
    disc(5.8, -3, 1.6, WHITE) +
    oval(0, 5, 3, 2.2, color) +
    line('M-3.5 10Q0 12 0 7q0 5 3.5 3', color, 1),
  cat: (color) =>
    shape('M-14-15l9 6q5-1.5 10 0l9-6q2 8 1 13 4 16-15 16T-15-2q-1-5 1-13z', color) +
    oval(-6.5, 0, 1.8, 2.5, WHITE) +
    oval(6.5, 0, 1.8, 2.5, WHITE) +
    shape('M-2.2 4h4.4L0 7z', WHITE) +
    line('M-3.5 9Q0 11 0 6q0 5 3.5 3M8 6h7M8 8l5 2M-8 6h-7M-8 8l-5 2', WHITE, 0.9),
  bird: (color) =>
    shape('M-19 9L-1-7q1-8 8-8 5 0 7 5l5 2-5 2Q16 11-2 10z', color) +
    disc(8.5, -9, 1.4, WHITE) +
    line('M4-3Q4 5-7 5', WHITE, 1.2) +
    line('M0 9v7h3M5 8v8h3', color, 1.4),
  horse: (color) =>
    shape('M-15 14Q-16-8-2-13l3-6 2.5 6Q8-11 10-6l7 9q1 6-5 6L3 3Q1 9 7 17q-12 4-22-3z', color) +
    disc(5, -6, 1.4, WHITE) +
    line('M-3-9Q-11-3-10 14', WHITE, 1.2),
  fish: (color) =>
    shape('M18 0Q13-9 4-10l-8-4v5q-4 2-6 6l-8-6 2 9-2 9 8-6q2 4 7 6v4l7-3q9-1 14-10z', color) +
    disc(10, -2, 1.6, WHITE) +
    line('M5-6q-4 6 0 12M-1-4q-3 4 0 8', WHITE, 1.2),
  rabbit: (color) =>
    shape(
      'M-7-2q-7-16-1-17 6 0 7 15h2q1-15 7-15 6 1-1 17 5 4 5 10 0 9-12 9T-12 8q0-6 5-10z',
      color,
    ) +
    disc(-5, 5, 1.5, WHITE) +
    disc(5, 5, 1.5, WHITE) +
    line('M-2 9l2 2 2-2M0 11v3', WHITE, 1.2),
  hen: (color) =>
    shape(
      'M-16-10q7 0 10 7 8 2 9-7 0-3 2-4-1-4 2-3 3-3 4 1 3 2 3 5l4 2-4 2Q19 11 0 11-16 11-16-10z',
      color,
    ) +
    disc(9.5, -10, 1.3, WHITE) +
    line('M-7 2q7 8 13 0', WHITE, 1.2) +
    line('M-2 10v7h3M4 10v7h3', color, 1.4),
  any: (color) =>
    shape('M0-1q4 0 7 5 5 4 3 8t-10 1q-8 3-10-1t3-8q3-5 7-5z', color) +
    oval(-12.5, -2, 3.4, 4.4, color) +
    oval(-5, -10, 3.8, 5, color) +
    oval(5, -10, 3.8, 5, color) +
    oval(12.5, -2, 3.4, 4.4, color),
};

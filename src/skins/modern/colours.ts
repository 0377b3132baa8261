/** For confetti and balloons; they show on both the day and the night sky. */
export const COLOURS = ['#f4645f', '#ffc53d', '#3ecf8e', '#4aa8ff', '#b388ff', '#ff8fc7'];

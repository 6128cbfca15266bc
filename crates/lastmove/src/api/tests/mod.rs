mod draw;
mod play;
mod shortcuts;

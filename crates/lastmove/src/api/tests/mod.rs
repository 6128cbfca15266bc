mod draw;
mod play;

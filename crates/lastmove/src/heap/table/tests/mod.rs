mod bitmap;
mod values;

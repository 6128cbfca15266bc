mod least;

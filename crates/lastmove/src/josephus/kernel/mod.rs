//! Turns ranks among those left into seats.

#define MARSH_ELDERS /* Without this, the hound is the last form. */

/**
 * How much of the protocol a program knows. Each edition only adds optional fields, so any two can talk, and each end
 * says its own so that it is asked for nothing that it can't do. One that says nothing is of the first.
 */
export const EDITION = 2;
export const FIRST_EDITION = 1;

mod claims;
mod examples;
mod games;

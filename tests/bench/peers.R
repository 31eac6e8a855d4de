# R's side of the LOESS benchmark, with the arguments and output of peers.py: loess FOLDER SPAN.
arguments <- commandArgs(trailingOnly = TRUE)
read <- function(name) {
    path <- file.path(arguments[2], name)
    readBin(path, "numeric", n = file.size(path) / 4, size = 4)
}
cases <- data.frame(x = read("x"), y = read("y"))
places <- data.frame(x = read("places"))
# Its fastest settings: an interpolated surface, and an approximate trace.
fit <- function() {
    control <- loess.control(statistics = "approximate", trace.hat = "approximate")
    predict(loess(y ~ x, cases, span = as.numeric(arguments[3]), degree = 1, control = control), places, se = TRUE)
}
seconds <- min(replicate(3, {
    start <- Sys.time()
    fit()
    as.numeric(Sys.time() - start, units = "secs")
}))
curve <- fit()
cat(seconds, curve$fit, curve$se.fit, sep = "\n")

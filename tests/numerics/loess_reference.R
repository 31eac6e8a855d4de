# Prints the expected values in loess_test.cpp. Run it with: Rscript loess_reference.R
i <- 0:199
x <- sort((i * 37) %% 200 / 64 + (i %% 7) / 256)
y <- round(64 * (sin(2 * x) + ((i * 53) %% 17 - 8) / 16)) / 64
at <- c(0.1, 1, 1.77, 3)
for (span in c(0.1, 0.4, 1)) {
    fit <- predict(loess(y ~ x, span = span, degree = 1, surface = "direct"), data.frame(x = at), se = TRUE)
    cat(sprintf("{%g, %g, %.7f, %.7f},\n", span, at, fit$fit, fit$se.fit / fit$residual.scale), sep = "")
}

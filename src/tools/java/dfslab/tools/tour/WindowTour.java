package dfslab.tools.tour;

import dfslab.Main;
import java.nio.file.Path;
import java.util.Locale;

/**
 * Starts the app, and uses everything in its window. It ends with 1 if anything goes wrong, or if it misses something.
 *
 * <p>{@code .ci/tour} runs it on the shipped classes and the shipped runtime. It uses no class of the app but {@link Main}. Its
 * argument is an empty folder for the files that it saves, and {@code -Dtour.verbose=true} prints each press.
 */
public final class WindowTour {
    private static volatile boolean isComplete;

    private WindowTour() {}

    public static void main(String[] args) throws InterruptedException {
        long start = System.nanoTime();
        Faults faults = new Faults();
        // The app ends the process when it quits, and it must not do so early.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            faults.checkLog("quitting");
            if (!isComplete || faults.count() > 0) {
                System.out.println(
                        "The tour has failed. Faults: " + faults.count() + (isComplete ? "" : "; it ended early"));
                Runtime.getRuntime().halt(1);
            }
        }));
        Thread app = new Thread(() -> Main.main(new String[0]), "app");
        app.start();
        try {
            Ui.await(
                    "JavaFX",
                    () -> Thread.getAllStackTraces().keySet().stream()
                            .anyMatch(thread -> thread.getName().equals("JavaFX Application Thread")));
            Ui.await("the window", () -> !Ui.windows().isEmpty());
            Ui.act(() -> {});
            boolean isChinese = Locale.getDefault().getLanguage().equals("zh");
            Route route = new Route(Ui.windows().get(0), Path.of(args[0]), isChinese, faults);
            String reached = route.walk();
            System.out.printf("Reached in %d s: %s.%n", (System.nanoTime() - start) / 1_000_000_000, reached);
            isComplete = true;
            route.quit();
            app.join(30_000);
            faults.add("quitting", "the app is still running");
        } catch (RuntimeException e) {
            faults.add("the tour", e.toString());
        }
        System.exit(1);
    }
}

package dfslab.work;

/** Time, in seconds. */
public interface Clock {
    Clock SYSTEM = new Clock() {
        @Override
        public double now() {
            return System.nanoTime() / 1e9;
        }

        @Override
        public void sleep(double seconds) throws InterruptedException {
            Thread.sleep((long) Math.ceil(seconds * 1000));
        }
    };

    double now();

    void sleep(double seconds) throws InterruptedException;
}

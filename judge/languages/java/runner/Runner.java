package judgerunner;

import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Runs a Java solution. The runner uses no lambda, since the first one costs 20 ms.
 *
 * <p>Its arguments are the stack's size in MB, the probe's name, and then one of these tasks:
 *
 * <ul>
 *   <li>"function", "class" or "iterator", the class to call, and a JSON file of its members;
 *   <li>"program", the classes that may have its main method joined by commas, and its arguments.
 * </ul>
 */
public final class Runner implements Runnable {
    // The descriptors that the worker has opened.
    static final String INPUTS = "/dev/fd/3"; // A line of JSON for each input.
    static final String ANSWERS = "/dev/fd/4"; // A line of JSON for each answer.
    static final String REPORT = "/dev/fd/5"; // A JSON object that tells how the run ended.
    static final String STARTED = "/dev/fd/6"; // A byte, from which on the solution is charged.

    private final String probe;
    private final String task;
    private final String[] details; // The arguments that follow the task's name.

    private Runner(String[] arguments) {
        probe = arguments[1];
        task = arguments[2];
        details = Arrays.copyOfRange(arguments, 3, arguments.length);
    }

    public static void main(String[] arguments) {
        Thread.setDefaultUncaughtExceptionHandler(new Report());
        long stackBytes = Long.parseLong(arguments[0]) << 20;
        new Thread(null, new Runner(arguments), "main", stackBytes).start();
    }

    @Override
    public void run() {
        try {
            if (task.equals("program")) runProgram();
            else answerInputs();
        } catch (Throwable error) {
            Report.fault(error);
        }
    }

    private void runProgram() throws Exception {
        final Meter meter = new Meter();
        // The program may end by System.exit, or in a thread of its own after main has returned.
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                try {
                    Report.overhead(meter.compilerSeconds());
                } catch (IOException ignored) {
                    // Then the program is charged for the compiler too.
                }
            }
        });
        new FileOutputStream(STARTED, true).write(0);
        String[] classNames = details[0].split(",");
        String[] arguments = Arrays.copyOfRange(details, 1, details.length);
        if (probe.equals("series")) {
            Series.run(classNames);
        } else if (!MainMethod.run(Runner.class.getClassLoader(), classNames, arguments)) {
            Report.fault("no entry", "no entry point: define public static void main(String[] args)");
        }
    }

    @SuppressWarnings("unchecked")
    private void answerInputs() throws Exception {
        JsonReader in = new JsonReader(INPUTS);
        JsonWriter answers = new JsonWriter(ANSWERS);
        // A probe reports a measurement in place of each answer.
        JsonWriter out = probe.isEmpty() ? answers : new JsonWriter("/dev/null");
        List<Map<String, Object>> members = (List<Map<String, Object>>) new JsonReader(details[1]).readPlain();
        Meter meter = new Meter();
        new FileOutputStream(STARTED, true).write(0);
        meter.solutionBegins();
        Class<?> owner = Class.forName(details[0]); // This runs its static initializers.
        meter.solutionEnds();
        Calls calls = new Calls(owner, members, in, out, meter);
        while (in.hasValue()) {
            long before = meter.solutionWallNs();
            Codec.firstTree = null;
            if (task.equals("function")) calls.callFunction();
            else if (task.equals("iterator")) calls.callIterator();
            else calls.callClass();
            long micros = 1 + (meter.solutionWallNs() - before) / 1000;
            if (probe.equals("clock")) answers.write(micros / 1e6);
            else if (!probe.isEmpty()) writeCounters(answers);
            System.out.flush();
            answers.endLine();
        }
        Report.overhead(meter.runnerSeconds() + meter.compilerSeconds());
        Runtime.getRuntime().halt(0);
    }

    /** Writes the counters that were added to the solution's source, and resets them. */
    private static void writeCounters(JsonWriter answers) throws Exception {
        java.lang.reflect.Field field = Class.forName("JudgeCounters").getDeclaredField("all");
        field.setAccessible(true);
        long[] counters = (long[]) field.get(null);
        counters[0] = 1;
        answers.write(counters);
        Arrays.fill(counters, 0);
    }
}
